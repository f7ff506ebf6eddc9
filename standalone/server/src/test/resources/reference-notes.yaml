# What the reference documents say beyond the code's types and Javadoc. See docs/reference.md.

documents:
  merchant:
    info:
      title: PayBridge merchant API
      description: |-
        JSON in UTF-8. Amounts are integer fen, and times are RFC 3339 with an offset. A request may be up to 64 KiB, and an unknown field in it is refused. Replies may gain fields and enum values.

        Every request is signed, so a generated client needs a hook that sets the four headers; see `signature`. After a timeout or a 5xx, sending the same request again under the same order or refund number is safe.
    servers:
      - url: "{gateway}"
        description: PAYBRIDGE_URL
        variables: {gateway: {default: "https://pay.example.com"}}
    security:
      - {appId: [], timestamp: [], nonce: [], signature: []}
    components:
      securitySchemes:
        appId: {type: apiKey, in: header, name: X-App-Id}
        timestamp: {type: apiKey, in: header, name: X-Timestamp, description: "Unix seconds, within 5 minutes of the server's."}
        nonce: {type: apiKey, in: header, name: X-Nonce, description: "16 to 64 visible ASCII characters, new for each request."}
        signature:
          type: apiKey
          in: header
          name: X-Signature
          description: >-
            Base64 of a signature over five lines, each ended by a line feed: the method, the path with its query as sent,
            the timestamp, the nonce and the raw body. The app's key decides between HMAC-SHA256, SHA256withRSA and SM2 with SM3.
  webhook:
    operationId: receiveEvent
    tags: [Webhook]
    summary: A result, sent to the merchant's notify_url
    description: >-
      Follows Standard Webhooks. The signed text is `webhook-id`, a dot, `webhook-timestamp`, a dot and the raw body.
      An event can arrive twice and in any order, so compare `data.version`. Acknowledge types that you do not know.
    security: []
    parameters:
      - {name: webhook-id, in: header, required: true, schema: {type: string}, description: The same on each retry.}
      - {name: webhook-timestamp, in: header, required: true, schema: {type: string}, description: Unix seconds.}
      - {name: webhook-signature, in: header, required: true, schema: {type: string}, description: "`v1,` and Base64 of HMAC-SHA256 under the `whsec_` secret. Several are separated by spaces."}
      - {name: X-Signature, in: header, schema: {type: string}, description: "For apps with an RSA or SM2 key: the platform's signature over the same text."}
      - {name: X-Signature-Key-Id, in: header, schema: {type: string}, description: The platform key that made it.}
    responses:
      2XX: {description: Acknowledged. Anything else is retried for about 20 hours.}
  admin:
    info:
      title: PayBridge admin API
      description: |-
        Served on the console's port, in the merchant API's envelope. Amounts are integer fen, and days are Beijing's. An unknown field in a request is refused. Replies may gain fields and enum values.

        A command that moves money returns an approval, and does nothing until another user approves it.
    servers:
      - url: "{console}"
        description: PAYBRIDGE_ADMIN_URL
        variables: {console: {default: "https://console.example.com"}}
    security:
      - token: []
    components:
      securitySchemes:
        token: {type: http, scheme: bearer}
  topics:
    info:
      title: PayBridge topics
      description: >-
        What PayBridge publishes on RocketMQ. Use a consumer group of your own, and expect repeats, any order, and new fields
        and types. An event's `id` derives from the business fact, so a repeat has the same one. Amounts are integer fen.
    defaultContentType: application/json

topics:
  paybridge-payments: All that happens to orders and their money. This is the topic for your own services.
  paybridge-tickets: Requests for a person, read by reconcile-service.
  paybridge-books: What the ledger books that belongs to no order.
  paybridge-alerts: Alerts on their way to notify-service.
  paybridge-config: A broadcast that makes every replica drop a cache.
  paybridge-timers-core: Delay messages with which payment-core wakes itself.
  paybridge-timers-notify: Delay messages with which notify-service wakes itself.

events:
  payment.paid: The payment is paid. Deliver the goods on this.
  payment.closed: The payment was closed or has expired, unpaid.
  payment.failed: The card or barcode was declined.
  payment.stray_received: Money arrived for a payment that was closed, failed or already paid.
  payment.stray_refunded: Money that could not pay the payment went back to the payer.
  payment.stray_written_off: Stray money cannot be returned.
  refund.succeeded: The refund's money went back.
  refund.failed: The channel refused the refund. It can be retried.
  sharing.succeeded: The channel has paid the receivers.
  sharing.rolled_back: Receivers have given their part of a refund back.
  topup.succeeded: The supplier has delivered the top-up.
  topup.failed: The top-up has failed, and its price is yours again.
  books.supplier_written_off: A difference from a supplier's balance was written off.
  charges.accrued: Fee and sharing fell due, or were given back.
  shares.moved: The channel paid receivers, or took back from them.
  attempt.opened: An attempt counts against its account's daily limit.
  attempt.released: An attempt no longer counts against that limit.
  ticket.requested: Something waits for a person.
  ticket.withdrawn: It no longer does.
  books.channel_fees: A reconciled bill shows these fees.
  books.written_off: A difference from a bill was written off.
  transfer.held: An incoming transfer paid no order by itself.
  transfer.bound: A held transfer was bound to orders.
  transfer.returned: A held transfer went back to its payer.
  alert.raised: A person should know of something.
  config.changed: One kind of configuration has changed.
  timer.set: Some rows have due times.

parameters:
  limit: The most items on a page. From 1 to 100, and 20 by default, except for statements, which come whole by default.
  cursor: The `next_cursor` of the page before.
  created_from: Inclusive.
  created_to: Exclusive.
  format: {schema: {enum: [json, csv], default: json}}

# Admin paths are below /admin/api/v1.
routes:
  POST /api/v1/pay/unified-order:
    summary: Create a payment
    description: >-
      The same `merchant_order_no` again returns the payment as it now stands; with other content it gets 30008.
      An unknown barcode or card result is no error: the payment is `PAYING`.
    responses:
      "200":
        headers:
          Idempotent-Replayed: {schema: {type: boolean}, description: Present if the payment existed before.}
  GET /api/v1/pay/orders: List payments, newest first
  GET /api/v1/pay/orders/{trade_no}: Get a payment
  POST /api/v1/pay/orders/{trade_no}/close:
    summary: Close a payment
    description: Asks the channel first. A payment that turns out to be paid gets 30002. Repeatable.
  POST /api/v1/pay/orders/{trade_no}/attempts: Get a fresh credential, by the same method or another
  POST /api/v1/pay/orders/{trade_no}/confirm:
    summary: Charge a saved card
    description: For `QUICK_PAY`. A wrong code gets 30013. Repeatable; it never charges twice.
  POST /api/v1/pay/orders/{trade_no}/resend-sms: Send a new SMS code, at most five for a payment
  POST /api/v1/cards: Start saving a card, and have an SMS code sent
  POST /api/v1/cards/{card_id}/confirm: Finish saving a card
  GET /api/v1/cards/{card_id}: Get a saved card
  DELETE /api/v1/cards/{card_id}: Have the channel forget a card
  POST /api/v1/refunds:
    summary: Start a refund
    description: Name the payment by `trade_no` or `merchant_order_no`. The same `merchant_refund_no` again returns the refund as it now stands.
    responses:
      "200":
        headers:
          Idempotent-Replayed: {schema: {type: boolean}, description: Present if the refund existed before.}
  GET /api/v1/refunds: List refunds, newest first
  GET /api/v1/refunds/{refund_no}: Get a refund
  POST /api/v1/refunds/{refund_no}/retry: Try a failed refund again
  GET /api/v1/sharings/{sharing_no}: Get a payment's profit sharing
  POST /api/v1/topups:
    summary: Order airtime or data, from the prepaid balance
    description: The same `merchant_order_no` again returns the top-up as it now stands.
    responses:
      "200":
        headers:
          Idempotent-Replayed: {schema: {type: boolean}, description: Present if the top-up existed before.}
  GET /api/v1/topups: List top-ups, newest first
  GET /api/v1/topups/{topup_no}: Get a top-up
  GET /api/v1/topup-products: List what you can order
  GET /api/v1/balance: Get the prepaid balance
  GET /api/v1/statements: Get daily statements, for up to 366 days
  GET /api/v1/events:
    summary: Read the app's events, oldest first
    description: Every page has a `next_cursor`. Stop at an empty page, and keep its cursor to resume from.
  GET /api/v1/platform-keys: List the keys behind X-Signature on webhooks
  POST /api/v1/wechat-codes: Make a QR code with which staff bind or unbind their WeChat
  GET /api/v1/wechat-bindings: List the staff who get WeChat messages
  PATCH /api/v1/wechat-bindings/{binding_id}: Choose a person's messages
  DELETE /api/v1/wechat-bindings/{binding_id}: Unbind a person

  GET /me: Show the token's user
  GET /routes: List the routes, with their permissions
  GET /users: List users
  POST /users: Create a user, with a first token
  GET /users/{user_id}: Get a user
  PATCH /users/{user_id}: Change a user
  POST /users/{user_id}/password: Set a user's password
  POST /users/{user_id}/unlock: Lift a lock-out
  DELETE /users/{user_id}/totp: Remove a user's second factor
  GET /users/{user_id}/tokens: List a user's tokens
  POST /users/{user_id}/tokens: Issue a token, which is shown once
  DELETE /users/{user_id}/tokens/{token_id}: Revoke a token
  GET /audit-log: List who changed what
  GET /audit-log/{entry_id}: Get an entry of the audit log
  GET /approvals: List approvals, newest first
  GET /approvals/{approval_id}: Get an approval
  POST /approvals/{approval_id}/approve: Approve another user's command, and carry it out
  POST /approvals/{approval_id}/reject: Reject a command, or take your own back
  GET /merchants: List merchants
  POST /merchants: Create a merchant
  GET /merchants/{merchant_id}: Get a merchant
  PATCH /merchants/{merchant_id}: Rename a merchant
  POST /merchants/{merchant_id}/status: Activate, freeze or reject a merchant
  GET /apps: List apps
  POST /apps: Create an app; its secrets are shown once
  GET /apps/{app_id}: Get an app
  PATCH /apps/{app_id}: Change an app's settings
  POST /apps/{app_id}/keys: Add a key; an app has at most two
  DELETE /apps/{app_id}/keys/{key_id}: Revoke a key
  POST /apps/{app_id}/webhook-secret: Rotate the webhook secret
  GET /apps/{app_id}/terms: Get an app's fees and sharing receivers
  PUT /apps/{app_id}/terms: Ask to replace an app's fees and sharing receivers
  GET /channels: List the channels and their methods
  GET /channel-accounts: List channel accounts
  POST /channel-accounts: Create a channel account
  GET /channel-accounts/{code}: Get a channel account, less its credentials
  PATCH /channel-accounts/{code}: Change a channel account
  POST /channel-accounts/{code}/check: Check the endpoint and the keys
  GET /channel-accounts/{code}/state: Show the breaker, the success rate and today's use
  GET /channel-accounts/{code}/grants: List the apps that may use an account
  POST /channel-accounts/{code}/grants: Grant an account to an app
  DELETE /channel-accounts/{code}/grants/{app_id}: Revoke a grant
  GET /channel-accounts/{channel_code}/reconciliation: Show whether another system shares the account
  PUT /channel-accounts/{channel_code}/reconciliation: Say whether another system shares the account
  GET /applications: List onboarding applications
  POST /applications: Draft an application to a channel
  GET /applications/{application_id}: Get an application
  PUT /applications/{application_id}: Amend an application
  PUT /applications/{application_id}/documents/{kind}: Attach a document, sent as the raw body
  POST /applications/{application_id}/submit: File an application with its channel
  POST /applications/check: Ask the channels for their merchants' status now
  GET /official-account: Get the WeChat Official Account
  PUT /official-account: Set up the WeChat Official Account
  POST /merchants/{merchant_id}/wechat-codes: Make a QR code with which staff bind or unbind their WeChat
  GET /merchants/{merchant_id}/wechat-bindings: List the staff who get WeChat messages
  PATCH /merchants/{merchant_id}/wechat-bindings/{binding_id}: Choose a person's messages
  DELETE /merchants/{merchant_id}/wechat-bindings/{binding_id}: Unbind a person
  GET /merchants/{merchant_id}/wechat-bindings/{binding_id}/deliveries: List a person's messages
  GET /routing/weights: Get the weights of the routing score
  PUT /routing/weights: Set the weights of the routing score
  GET /risk/rules: List risk rules
  POST /risk/rules: Add a risk rule
  DELETE /risk/rules/{rule_id}: Remove a risk rule
  GET /risk/refusals: List what the rules refused
  GET /pauses: List pauses
  POST /pauses: Pause an operation
  DELETE /pauses/{pause_id}: Resume an operation
  GET /overview/volume: Show the volume of payments over time
  GET /overview/health: Show how the channel accounts are doing
  GET /overview/waiting: Count what waits for a person
  GET /search: Find what a number belongs to
  GET /payments: List payments
  GET /refunds: List refunds
  GET /payments/{trade_no}: Get a payment's whole story
  GET /tickets: List tickets
  GET /tickets/{ticket_id}: Get a ticket, with its evidence and history
  POST /tickets/{ticket_id}/resolve: Resolve a ticket, or ask for approval if that moves money
  GET /transfers: List incoming transfers
  POST /transfers: Ask to enter a transfer whose notice never came
  GET /transfers/{transfer_no}: Get a transfer
  POST /transfers/{transfer_no}/bind: Ask to bind a held transfer to orders
  POST /transfers/{transfer_no}/return: Ask to record a held transfer's return
  GET /fixed-accounts: List the bank accounts that take transfers
  POST /fixed-accounts: Ask to add a fixed account
  POST /fixed-accounts/{fixed_account_id}/retire: Ask to retire a fixed account
  GET /audit: Check that orders, books and webhooks agree
  POST /events/replay: Publish a range of events again
  GET /deliveries: List webhooks, newest first
  GET /deliveries/{message_id}: Get a webhook's body and tries
  POST /deliveries/{message_id}/resend: Send a webhook again
  POST /deliveries/resend: Send up to 1,000 webhooks again
  GET /alerts: List alerts
  GET /alerts/{alert_id}: Get an alert
  GET /alerts/{alert_id}/deliveries: List where an alert was sent
  POST /alerts/{alert_id}/acknowledge: Acknowledge an alert
  POST /alerts/alertmanager: Take Alertmanager's webhook
  GET /alert-receivers: List where alerts go
  POST /alert-receivers: Add a receiver of alerts
  DELETE /alert-receivers/{receiver_id}: Remove a receiver of alerts
  POST /bills/check: Check that a file is an account's whole bill for a day
  GET /exports/payments: Download payments as a spreadsheet
  GET /exports/refunds: Download refunds as a spreadsheet
  GET /exports/statements: Download a merchant's statements as a spreadsheet
  GET /exports/entries: Download postings as a spreadsheet
  GET /exports/trial-balance: Download the trial balance as a spreadsheet
  GET /ledger/trial-balance: Get the trial balance
  GET /ledger/balance: Get an account's balance
  GET /ledger/entries: List postings
  GET /ledger/statements: Get a merchant's daily statements
  GET /ledger/day-close: Show which days are closed
  POST /ledger/day-close: Close a day, and all before it, for good
  POST /ledger/settlements: Ask to book a channel's settlement to a merchant
  POST /ledger/bank-entries: Ask to book a line of the bank statement
  POST /ledger/prepaid-entries: Ask to book a deposit or a withdrawal of prepaid money
  POST /ledger/reversals: Ask to reverse a posting
  GET /ledger/topup-margins: Show what top-ups have earned
  GET /topups: List top-ups
  GET /topups/{topup_no}: Get a top-up, with its deliveries
  GET /topup-products: List the catalogue's products
  POST /topup-products: Save products
  POST /topup-products/import: Save products from a file, sent as the raw body
  GET /merchants/{merchant_id}/topup-prices: List a merchant's prices
  POST /merchants/{merchant_id}/topup-prices: Save a merchant's prices
  POST /merchants/{merchant_id}/topup-prices/import: Save a merchant's prices from a file, sent as the raw body
  GET /merchants/{merchant_id}/prepaid: Get a merchant's prepaid balance
  PATCH /merchants/{merchant_id}/prepaid: Set the balance below which a person is alerted
  GET /apps/{app_id}/topup-phones: List an app's allowed and blocked numbers
  POST /apps/{app_id}/topup-phones: Allow or block a number
  DELETE /apps/{app_id}/topup-phones/{phone}: Take a number off its list
  GET /apps/{app_id}/topup-cap: Get the daily cap for one number
  PUT /apps/{app_id}/topup-cap: Set the daily cap for one number
  GET /suppliers: List top-up suppliers
  POST /suppliers: Add a supplier
  GET /suppliers/{supplier_code}: Get a supplier, less its credentials
  PATCH /suppliers/{supplier_code}: Change a supplier
  GET /suppliers/{supplier_code}/balance: Ask a supplier for our balance, and compare it with the ledger
  GET /suppliers/{supplier_code}/checks: List a supplier's checks
  POST /suppliers/{supplier_code}/checks: Check orders and balance at a supplier now
  GET /suppliers/{supplier_code}/offers: List a supplier's offers
  POST /suppliers/{supplier_code}/offers: Save a supplier's offers
  POST /suppliers/{supplier_code}/offers/import: Save a supplier's offers from a file, sent as the raw body
  GET /reconciliations: List runs
  POST /reconciliations: Reconcile a day
  GET /reconciliations/{channel_code}/{day}: Get a run
  GET /reconciliations/{channel_code}/{day}/differences: List a run's differences
  GET /reconciliations/{channel_code}/{day}/bills: List a day's bills
  GET /reconciliations/{channel_code}/{day}/report: Get a run's report
  GET /reconciliations/{channel_code}/{day}/report.csv: Download the report as CSV
  GET /reconciliations/{channel_code}/{day}/report.xlsx: Download the report for Excel
  POST /bills: Upload a bill as the raw body, and reconcile it
  POST /bills/preview: Total a bill, storing nothing
  GET /bills/{bill_id}/original: Download a bill as the channel gave it

# Descriptions in place of Javadoc that speaks of the code.
schemas:
  Extra: What was kept of the request's `extra`.

# Text is a description, a mapping is merged into the field's schema, and null leaves the field out.
fields:
  OrderForm:
    merchant_order_no: {minLength: 1, maxLength: 64, description: "Yours: case-sensitive, and unique in the app."}
    amount: {minimum: 1, maximum: 10000000000}
    subject: {minLength: 1, maxLength: 256, description: "The payer sees it, cut to the channel's limit."}
    pay_method: {type: null, $ref: "#/components/schemas/PayMethod"}
    notify_url: Where webhooks go, in place of the app's URL.
    return_url: Where a web payment sends the payer back.
    expire_time: Within 15 days. By default in 30 minutes, or 7 days for `TRANSFER`.
    client_ip: The payer's address. `WECHAT_H5` needs it.
    profit_sharing_amount: In fen; the part that goes to the app's receivers.
    metadata: Up to 4 KiB, given back in replies and webhooks.
  PaymentAttemptForm:
    pay_method: {type: null, $ref: "#/components/schemas/PayMethod"}
    client_ip: In place of the order's.
  PayMethodsExtraForm:
    openid: "`WECHAT_JSAPI` and `WECHAT_MINI` need it."
    wechat_appid: The appid to pay under, if not the channel account's main one.
    auth_code: "`ALIPAY_BARCODE` needs it: the 16 to 24 digits on the payer's phone."
    invoice_name: For `TRANSFER`, who is expected to pay.
    card: "`BANK_CARD` needs it."
    card_id: "`QUICK_PAY` needs it."
  RefundForm:
    merchant_refund_no: {minLength: 1, maxLength: 64, description: "Yours: case-sensitive, and unique in the app."}
    amount: {minimum: 1, description: "In fen; at most the payment's amount, less what is refunded and being refunded."}
    reason: {maxLength: 256}
    notify_url: In place of the payment's.
  Payment:
    trade_no: PayBridge's number for it.
    credential: What to hand to the payer, while there is something to pay.
    channel_trade_no: The channel's own number, once paid.
    refunding_amount: In fen; refunds that are under way.
    transfer: Only once a bank transfer has paid it.
    version: Rises with each change. Of two copies, keep the higher.
  Extra:
    auth_code: null
    card: null
    card_token: null
    card_trace: Of a card payment.
  Credential:
    value: Text for `QR_CODE`, `REDIRECT` and `ALIPAY_APP`; null for `NONE`; otherwise an object, whose fields depend on the pay method.

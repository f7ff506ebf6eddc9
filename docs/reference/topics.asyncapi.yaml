# Generated from the code by: mvn -Dquick -pl standalone/server -am test -Dtest=ReferenceTest -Dpaybridge.write-reference
asyncapi: 3.0.0
info:
  title: PayBridge topics
  description: "What PayBridge publishes on RocketMQ. Use a consumer group of your own, and expect repeats, any order, and new fields and types. An event's `id` derives from the business fact, so a repeat has the same one. Amounts are integer fen."
  version: 0.1.0
defaultContentType: application/json
channels:
  paybridge-payments:
    address: paybridge-payments
    description: All that happens to orders and their money. This is the topic for your own services.
    messages:
      attempt.opened:
        $ref: "#/components/messages/attempt.opened"
      attempt.released:
        $ref: "#/components/messages/attempt.released"
      charges.accrued:
        $ref: "#/components/messages/charges.accrued"
      payment.closed:
        $ref: "#/components/messages/payment.closed"
      payment.failed:
        $ref: "#/components/messages/payment.failed"
      payment.paid:
        $ref: "#/components/messages/payment.paid"
      payment.stray_received:
        $ref: "#/components/messages/payment.stray_received"
      payment.stray_refunded:
        $ref: "#/components/messages/payment.stray_refunded"
      payment.stray_written_off:
        $ref: "#/components/messages/payment.stray_written_off"
      refund.failed:
        $ref: "#/components/messages/refund.failed"
      refund.succeeded:
        $ref: "#/components/messages/refund.succeeded"
      shares.moved:
        $ref: "#/components/messages/shares.moved"
      sharing.rolled_back:
        $ref: "#/components/messages/sharing.rolled_back"
      sharing.succeeded:
        $ref: "#/components/messages/sharing.succeeded"
      topup.failed:
        $ref: "#/components/messages/topup.failed"
      topup.succeeded:
        $ref: "#/components/messages/topup.succeeded"
  paybridge-tickets:
    address: paybridge-tickets
    description: "Requests for a person, read by reconcile-service."
    messages:
      ticket.requested:
        $ref: "#/components/messages/ticket.requested"
      ticket.withdrawn:
        $ref: "#/components/messages/ticket.withdrawn"
  paybridge-books:
    address: paybridge-books
    description: What the ledger books that belongs to no order.
    messages:
      books.channel_fees:
        $ref: "#/components/messages/books.channel_fees"
      books.supplier_written_off:
        $ref: "#/components/messages/books.supplier_written_off"
      books.written_off:
        $ref: "#/components/messages/books.written_off"
      transfer.bound:
        $ref: "#/components/messages/transfer.bound"
      transfer.held:
        $ref: "#/components/messages/transfer.held"
      transfer.returned:
        $ref: "#/components/messages/transfer.returned"
  paybridge-alerts:
    address: paybridge-alerts
    description: Alerts on their way to notify-service.
    messages:
      alert.raised:
        $ref: "#/components/messages/alert.raised"
  paybridge-config:
    address: paybridge-config
    description: A broadcast that makes every replica drop a cache.
    messages:
      config.changed:
        $ref: "#/components/messages/config.changed"
  paybridge-timers-core:
    address: paybridge-timers-core
    description: Delay messages with which payment-core wakes itself.
    messages:
      timer.set:
        $ref: "#/components/messages/timer.set"
  paybridge-timers-notify:
    address: paybridge-timers-notify
    description: Delay messages with which notify-service wakes itself.
    messages:
      timer.set:
        $ref: "#/components/messages/timer.set"
operations:
  sendPayments:
    action: send
    channel:
      $ref: "#/channels/paybridge-payments"
  sendTickets:
    action: send
    channel:
      $ref: "#/channels/paybridge-tickets"
  sendBooks:
    action: send
    channel:
      $ref: "#/channels/paybridge-books"
  sendAlerts:
    action: send
    channel:
      $ref: "#/channels/paybridge-alerts"
  sendConfig:
    action: send
    channel:
      $ref: "#/channels/paybridge-config"
  sendTimersCore:
    action: send
    channel:
      $ref: "#/channels/paybridge-timers-core"
  sendTimersNotify:
    action: send
    channel:
      $ref: "#/channels/paybridge-timers-notify"
components:
  messages:
    attempt.opened:
      name: attempt.opened
      summary: An attempt counts against its account's daily limit.
      payload:
        $ref: "#/components/schemas/AttemptOpenedEvent"
    attempt.released:
      name: attempt.released
      summary: An attempt no longer counts against that limit.
      payload:
        $ref: "#/components/schemas/AttemptReleasedEvent"
    charges.accrued:
      name: charges.accrued
      summary: "Fee and sharing fell due, or were given back."
      payload:
        $ref: "#/components/schemas/ChargesAccruedEvent"
    payment.closed:
      name: payment.closed
      summary: "The payment was closed or has expired, unpaid."
      payload:
        $ref: "#/components/schemas/PaymentClosedEvent"
    payment.failed:
      name: payment.failed
      summary: The card or barcode was declined.
      payload:
        $ref: "#/components/schemas/PaymentFailedEvent"
    payment.paid:
      name: payment.paid
      summary: The payment is paid. Deliver the goods on this.
      payload:
        $ref: "#/components/schemas/PaymentPaidEvent"
    payment.stray_received:
      name: payment.stray_received
      summary: "Money arrived for a payment that was closed, failed or already paid."
      payload:
        $ref: "#/components/schemas/PaymentStrayReceivedEvent"
    payment.stray_refunded:
      name: payment.stray_refunded
      summary: Money that could not pay the payment went back to the payer.
      payload:
        $ref: "#/components/schemas/PaymentStrayRefundedEvent"
    payment.stray_written_off:
      name: payment.stray_written_off
      summary: Stray money cannot be returned.
      payload:
        $ref: "#/components/schemas/PaymentStrayWrittenOffEvent"
    refund.failed:
      name: refund.failed
      summary: The channel refused the refund. It can be retried.
      payload:
        $ref: "#/components/schemas/RefundFailedEvent"
    refund.succeeded:
      name: refund.succeeded
      summary: The refund's money went back.
      payload:
        $ref: "#/components/schemas/RefundSucceededEvent"
    shares.moved:
      name: shares.moved
      summary: "The channel paid receivers, or took back from them."
      payload:
        $ref: "#/components/schemas/SharesMovedEvent"
    sharing.rolled_back:
      name: sharing.rolled_back
      summary: Receivers have given their part of a refund back.
      payload:
        $ref: "#/components/schemas/SharingRolledBackEvent"
    sharing.succeeded:
      name: sharing.succeeded
      summary: The channel has paid the receivers.
      payload:
        $ref: "#/components/schemas/SharingSucceededEvent"
    topup.failed:
      name: topup.failed
      summary: "The top-up has failed, and its price is yours again."
      payload:
        $ref: "#/components/schemas/TopupFailedEvent"
    topup.succeeded:
      name: topup.succeeded
      summary: The supplier has delivered the top-up.
      payload:
        $ref: "#/components/schemas/TopupSucceededEvent"
    ticket.requested:
      name: ticket.requested
      summary: Something waits for a person.
      payload:
        $ref: "#/components/schemas/TicketRequestedEvent"
    ticket.withdrawn:
      name: ticket.withdrawn
      summary: It no longer does.
      payload:
        $ref: "#/components/schemas/TicketWithdrawnEvent"
    books.channel_fees:
      name: books.channel_fees
      summary: A reconciled bill shows these fees.
      payload:
        $ref: "#/components/schemas/BooksChannelFeesEvent"
    books.supplier_written_off:
      name: books.supplier_written_off
      summary: A difference from a supplier's balance was written off.
      payload:
        $ref: "#/components/schemas/BooksSupplierWrittenOffEvent"
    books.written_off:
      name: books.written_off
      summary: A difference from a bill was written off.
      payload:
        $ref: "#/components/schemas/BooksWrittenOffEvent"
    transfer.bound:
      name: transfer.bound
      summary: A held transfer was bound to orders.
      payload:
        $ref: "#/components/schemas/TransferBoundEvent"
    transfer.held:
      name: transfer.held
      summary: An incoming transfer paid no order by itself.
      payload:
        $ref: "#/components/schemas/TransferHeldEvent"
    transfer.returned:
      name: transfer.returned
      summary: A held transfer went back to its payer.
      payload:
        $ref: "#/components/schemas/TransferReturnedEvent"
    alert.raised:
      name: alert.raised
      summary: A person should know of something.
      payload:
        $ref: "#/components/schemas/AlertRaisedEvent"
    config.changed:
      name: config.changed
      summary: One kind of configuration has changed.
      payload:
        $ref: "#/components/schemas/ConfigChangedEvent"
    timer.set:
      name: timer.set
      summary: Some rows have due times.
      payload:
        $ref: "#/components/schemas/TimerSetEvent"
  schemas:
    AlertRaised:
      description: "Something that a person should know. While an alert is open, another with its key only counts a repeat."
      type: object
      properties:
        key:
          type: string
        priority:
          $ref: "#/components/schemas/AlertRaisedPriority"
        summary:
          $ref: "#/components/schemas/Text"
      required:
        - key
        - priority
        - summary
    AlertRaisedEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - alert.raised
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/AlertRaised"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    AlertRaisedPriority:
      type: string
      enum:
        - P0
        - P1
        - P2
    AttemptOpened:
      description: "Announced only for accounts with a daily limit, as is its release."
      type: object
      properties:
        owner:
          $ref: "#/components/schemas/PaymentOwner"
        trade_no:
          type: string
        attempt_no:
          type: string
        channel_code:
          type: string
        amount:
          type: integer
          format: int64
          description: In fen.
        opened_at:
          type: string
          format: date-time
      required:
        - owner
        - trade_no
        - attempt_no
        - channel_code
        - amount
        - opened_at
    AttemptOpenedEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - attempt.opened
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/AttemptOpened"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    AttemptReleased:
      description: The attempt has ended without paying its payment.
      type: object
      properties:
        owner:
          $ref: "#/components/schemas/PaymentOwner"
        trade_no:
          type: string
        attempt_no:
          type: string
        channel_code:
          type: string
        amount:
          type: integer
          format: int64
          description: In fen.
        opened_at:
          type: string
          format: date-time
      required:
        - owner
        - trade_no
        - attempt_no
        - channel_code
        - amount
        - opened_at
    AttemptReleasedEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - attempt.released
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/AttemptReleased"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    BookTransfer:
      type: object
      properties:
        transfer_no:
          type: string
        channel_code:
          type: string
        amount:
          type: integer
          format: int64
          description: In fen.
        currency:
          $ref: "#/components/schemas/Currency"
      required:
        - transfer_no
        - channel_code
        - amount
        - currency
    BooksChannelFees:
      description: "The fees that a reconciled bill shows for one merchant, who bears them."
      type: object
      properties:
        key:
          type: string
        channel_code:
          type: string
        day:
          type: string
          format: date
        merchant_id:
          type:
            - string
            - "null"
          description: "Null for rows that belong to no merchant, whose fees are written off."
        fee:
          type: integer
          format: int64
          description: "Net of fees returned, so it can be negative. In fen."
        currency:
          $ref: "#/components/schemas/Currency"
      required:
        - key
        - channel_code
        - day
        - fee
        - currency
    BooksChannelFeesEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - books.channel_fees
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/BooksChannelFees"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    BooksSupplierWrittenOff:
      type: object
      properties:
        key:
          type: string
        supplier_code:
          type: string
        day:
          type: string
          format: date
        trade_no:
          type:
            - string
            - "null"
        difference:
          type: integer
          format: int64
          description: What a top-up supplier holds for us beyond the ledger; negative if it holds less. In fen.
        currency:
          $ref: "#/components/schemas/Currency"
      required:
        - key
        - supplier_code
        - day
        - difference
        - currency
    BooksSupplierWrittenOffEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - books.supplier_written_off
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/BooksSupplierWrittenOff"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    BooksWrittenOff:
      type: object
      properties:
        key:
          type: string
        channel_code:
          type: string
        day:
          type: string
          format: date
        trade_no:
          type:
            - string
            - "null"
        difference:
          type: integer
          format: int64
          description: What the channel holds for us beyond our records; negative if it holds less. In fen.
        currency:
          $ref: "#/components/schemas/Currency"
      required:
        - key
        - channel_code
        - day
        - difference
        - currency
    BooksWrittenOffEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - books.written_off
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/BooksWrittenOff"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    CardTrace:
      description: What may be kept and shown of a card.
      type: object
      properties:
        last4:
          type: string
        fingerprint:
          type: string
          description: The same for every use of one card number in this installation.
      required:
        - last4
        - fingerprint
    ChargesAccrued:
      description: "Fee and sharing have fallen due with a payment or, as negative portions, been given back with a refund."
      type: object
      properties:
        owner:
          $ref: "#/components/schemas/PaymentOwner"
        trade_no:
          type: string
        key:
          type: string
          description: "The payment's number, or the refund's."
        portions:
          type: array
          items:
            $ref: "#/components/schemas/Portion"
        currency:
          $ref: "#/components/schemas/Currency"
        at:
          type: string
          format: date-time
      required:
        - owner
        - trade_no
        - key
        - portions
        - currency
        - at
    ChargesAccruedEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - charges.accrued
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/ChargesAccrued"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    ConfigChanged:
      description: Tells every replica to drop what it has cached of one kind of configuration.
      type: object
      properties:
        kind:
          $ref: "#/components/schemas/ConfigChangedKind"
      required:
        - kind
    ConfigChangedEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - config.changed
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/ConfigChanged"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    ConfigChangedKind:
      type: string
      enum:
        - APPS
        - ROUTES
        - CONNECTIONS
        - WEBHOOK_KEYS
        - TERMS
        - RISK
      description: |-
        - `APPS`: Merchants, apps and their keys.
        - `ROUTES`: Accounts and grants, as route-engine holds them.
        - `CONNECTIONS`: Accounts' endpoints, credentials and limits, as channel-adapter holds them.
        - `TERMS`: Service fees and sharing receivers.
        - `RISK`: Risk rules and pauses.
    Credential:
      description: "What the payer scans or opens. The value is a string, or an object for WeChat's SDK parameters."
      type: object
      properties:
        type:
          $ref: "#/components/schemas/CredentialType"
        value:
          description: "Text for `QR_CODE`, `REDIRECT` and `ALIPAY_APP`; null for `NONE`; otherwise an object, whose fields depend on the pay method."
        expires_at:
          type: string
          format: date-time
      required:
        - type
        - value
        - expires_at
    CredentialType:
      type: string
      enum:
        - QR_CODE
        - REDIRECT
        - FORM
        - SDK_PARAMS
        - BANK_ACCOUNT
        - SMS_CODE
        - NONE
    Currency:
      description: "Every order, event and posting carries its currency, though there is only one."
      type: string
      enum:
        - CNY
    Extra:
      description: What was kept of the request's `extra`.
      type: object
      properties:
        openid:
          type:
            - string
            - "null"
        wechat_appid:
          type:
            - string
            - "null"
        invoice_name:
          type:
            - string
            - "null"
        card_id:
          type:
            - string
            - "null"
        card_trace:
          anyOf:
            - $ref: "#/components/schemas/CardTrace"
            - type: "null"
          description: Of a card payment.
    PayMethod:
      type: string
      enum:
        - WECHAT_NATIVE
        - WECHAT_JSAPI
        - WECHAT_MINI
        - WECHAT_H5
        - WECHAT_APP
        - ALIPAY_QR
        - ALIPAY_PAGE
        - ALIPAY_WAP
        - ALIPAY_APP
        - ALIPAY_BARCODE
        - UNIONPAY_WEB
        - UNIONPAY_QR
        - BANK_CARD
        - QUICK_PAY
        - TRANSFER
        - CASHIER
      description: |-
        - `QUICK_PAY`: Its create only sends an SMS code. The card is charged when that is confirmed.
        - `TRANSFER`: A bank transfer to a fixed account. It has no trade at the channel.
        - `CASHIER`: The payer chooses one of the others on the hosted page. No attempt has this method.
    Payment:
      description: "A payment as the API, the webhooks and the events show it."
      type: object
      properties:
        trade_no:
          type: string
          description: PayBridge's number for it.
        merchant_order_no:
          type: string
        status:
          $ref: "#/components/schemas/PaymentStatus"
        amount:
          type: integer
          format: int64
          description: In fen.
        currency:
          $ref: "#/components/schemas/Currency"
        subject:
          type: string
        pay_method:
          $ref: "#/components/schemas/PayMethod"
        notify_url:
          type:
            - string
            - "null"
        return_url:
          type:
            - string
            - "null"
        expire_time:
          type: string
          format: date-time
        client_ip:
          type:
            - string
            - "null"
        profit_sharing_amount:
          type: integer
          format: int64
          description: In fen.
        extra:
          $ref: "#/components/schemas/Extra"
        metadata: {}
        channel_code:
          type:
            - string
            - "null"
        channel_trade_no:
          type:
            - string
            - "null"
          description: "The channel's own number, once paid."
        credential:
          anyOf:
            - $ref: "#/components/schemas/Credential"
            - type: "null"
          description: "What to hand to the payer, while there is something to pay."
        refunded_amount:
          type: integer
          format: int64
          description: In fen.
        refunding_amount:
          type: integer
          format: int64
          description: In fen; refunds that are under way.
        service_fee_amount:
          type: integer
          format: int64
          description: In fen.
        sharing_no:
          type:
            - string
            - "null"
        failure_code:
          type:
            - string
            - "null"
        failure_message:
          type:
            - string
            - "null"
        pay_time:
          type:
            - string
            - "null"
          format: date-time
        transfer:
          anyOf:
            - $ref: "#/components/schemas/TransferMatch"
            - type: "null"
          description: Only once a bank transfer has paid it.
        created_at:
          type: string
          format: date-time
        version:
          type: integer
          format: int32
          description: "Rises with each change. Of two copies, keep the higher."
      required:
        - trade_no
        - merchant_order_no
        - status
        - amount
        - currency
        - subject
        - pay_method
        - expire_time
        - profit_sharing_amount
        - extra
        - refunded_amount
        - refunding_amount
        - service_fee_amount
        - created_at
        - version
    PaymentClosed:
      type: object
      properties:
        owner:
          $ref: "#/components/schemas/PaymentOwner"
        payment:
          $ref: "#/components/schemas/Payment"
      required:
        - owner
        - payment
    PaymentClosedEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - payment.closed
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/PaymentClosed"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    PaymentFailed:
      type: object
      properties:
        owner:
          $ref: "#/components/schemas/PaymentOwner"
        payment:
          $ref: "#/components/schemas/Payment"
      required:
        - owner
        - payment
    PaymentFailedEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - payment.failed
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/PaymentFailed"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    PaymentOwner:
      type: object
      properties:
        merchant_id:
          type: string
        app_id:
          type: string
      required:
        - merchant_id
        - app_id
    PaymentPaid:
      type: object
      properties:
        owner:
          $ref: "#/components/schemas/PaymentOwner"
        payment:
          $ref: "#/components/schemas/Payment"
        attempt_no:
          type: string
        channel_code:
          type: string
        paid_at:
          type: string
          format: date-time
      required:
        - owner
        - payment
        - attempt_no
        - channel_code
        - paid_at
    PaymentPaidEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - payment.paid
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/PaymentPaid"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    PaymentSale:
      description: "What a delivered top-up was, who delivered it, and what that cost us."
      type: object
      properties:
        product_code:
          type: string
        supplier_code:
          type: string
        cost:
          type: integer
          format: int64
          description: In fen.
      required:
        - product_code
        - supplier_code
        - cost
    PaymentStatus:
      type: string
      enum:
        - CREATING
        - CREATE_FAILED
        - PAYING
        - PAID
        - REFUNDED
        - CLOSED
        - FAILED
    PaymentStray:
      description: Money that an attempt took and that could not pay its payment.
      type: object
      properties:
        attempt_no:
          type: string
        channel_code:
          type: string
        channel_trade_no:
          type: string
        amount:
          type: integer
          format: int64
          description: In fen.
        currency:
          $ref: "#/components/schemas/Currency"
        paid_at:
          type: string
          format: date-time
      required:
        - attempt_no
        - channel_code
        - channel_trade_no
        - amount
        - currency
        - paid_at
    PaymentStrayReceived:
      type: object
      properties:
        owner:
          $ref: "#/components/schemas/PaymentOwner"
        trade_no:
          type: string
        stray:
          $ref: "#/components/schemas/PaymentStray"
      required:
        - owner
        - trade_no
        - stray
    PaymentStrayReceivedEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - payment.stray_received
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/PaymentStrayReceived"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    PaymentStrayRefunded:
      type: object
      properties:
        owner:
          $ref: "#/components/schemas/PaymentOwner"
        payment:
          $ref: "#/components/schemas/Payment"
        stray:
          $ref: "#/components/schemas/PaymentStray"
        offline:
          type: boolean
          description: Whether a person paid it back from the bank instead of through the channel.
        refunded_at:
          type: string
          format: date-time
      required:
        - owner
        - payment
        - stray
        - offline
        - refunded_at
    PaymentStrayRefundedEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - payment.stray_refunded
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/PaymentStrayRefunded"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    PaymentStrayWrittenOff:
      description: Two people agreed that stray money cannot be returned.
      type: object
      properties:
        owner:
          $ref: "#/components/schemas/PaymentOwner"
        trade_no:
          type: string
        stray:
          $ref: "#/components/schemas/PaymentStray"
      required:
        - owner
        - trade_no
        - stray
    PaymentStrayWrittenOffEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - payment.stray_written_off
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/PaymentStrayWrittenOff"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    Portion:
      description: A part of a payment that goes to someone other than its merchant. A negative one comes back.
      type: object
      properties:
        kind:
          $ref: "#/components/schemas/PortionKind"
        receiver_id:
          type: string
        amount:
          type: integer
          format: int64
          description: In fen.
      required:
        - kind
        - receiver_id
        - amount
    PortionKind:
      type: string
      enum:
        - SHARING
        - FEE
        - FEE_OWED
      description: |-
        - `FEE`: A service fee that the channel pays to its receiver.
        - `FEE_OWED`: A service fee that the channel cannot pay out, so that the merchant owes it.
    Refund:
      description: "A refund as the API, the webhooks and the events show it."
      type: object
      properties:
        refund_no:
          type: string
        merchant_refund_no:
          type: string
        trade_no:
          type: string
        merchant_order_no:
          type: string
        amount:
          type: integer
          format: int64
          description: In fen.
        currency:
          $ref: "#/components/schemas/Currency"
        status:
          $ref: "#/components/schemas/RefundStatus"
        reason:
          type:
            - string
            - "null"
        notify_url:
          type:
            - string
            - "null"
        failure_code:
          type:
            - string
            - "null"
        failure_message:
          type:
            - string
            - "null"
        refund_time:
          type:
            - string
            - "null"
          format: date-time
        created_at:
          type: string
          format: date-time
        version:
          type: integer
          format: int32
      required:
        - refund_no
        - merchant_refund_no
        - trade_no
        - merchant_order_no
        - amount
        - currency
        - status
        - created_at
        - version
    RefundFailed:
      description: "A refund can be retried, so it can fail once for each of its requests."
      type: object
      properties:
        owner:
          $ref: "#/components/schemas/PaymentOwner"
        refund:
          $ref: "#/components/schemas/Refund"
        request_no:
          type: string
        notify_url:
          type:
            - string
            - "null"
      required:
        - owner
        - refund
        - request_no
    RefundFailedEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - refund.failed
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/RefundFailed"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    RefundStatus:
      type: string
      enum:
        - PENDING
        - PROCESSING
        - SUCCESS
        - FAILED
    RefundSucceeded:
      type: object
      properties:
        owner:
          $ref: "#/components/schemas/PaymentOwner"
        refund:
          $ref: "#/components/schemas/Refund"
        channel_code:
          type: string
        offline:
          type: boolean
          description: Whether a person paid it from the bank instead of through the channel.
        refunded_at:
          type: string
          format: date-time
        notify_url:
          type:
            - string
            - "null"
      required:
        - owner
        - refund
        - channel_code
        - offline
        - refunded_at
    RefundSucceededEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - refund.succeeded
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/RefundSucceeded"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    ReturnRoute:
      description: |-
        Whose money went back to the payer.

        - `CHANNEL`: The channel sent back what it had received.
        - `BANK`: We paid it from our own bank account.
      type: string
      enum:
        - CHANNEL
        - BANK
    SharesMoved:
      description: "The channel has paid portions to their receivers, or taken negative ones back."
      type: object
      properties:
        owner:
          $ref: "#/components/schemas/PaymentOwner"
        trade_no:
          type: string
        request_no:
          type: string
        channel_code:
          type: string
        portions:
          type: array
          items:
            $ref: "#/components/schemas/Portion"
        currency:
          $ref: "#/components/schemas/Currency"
        at:
          type: string
          format: date-time
      required:
        - owner
        - trade_no
        - request_no
        - channel_code
        - portions
        - currency
        - at
    SharesMovedEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - shares.moved
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/SharesMoved"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    Sharing:
      description: A payment's profit sharing as the API and the webhooks show it.
      type: object
      properties:
        sharing_no:
          type: string
        trade_no:
          type: string
        merchant_order_no:
          type: string
        status:
          $ref: "#/components/schemas/SharingStatus"
        amount:
          type: integer
          format: int64
          description: In fen.
        currency:
          $ref: "#/components/schemas/Currency"
        shared_amount:
          type: integer
          format: int64
          description: What the channel has paid to the receivers. In fen.
        returned_amount:
          type: integer
          format: int64
          description: How much of that it has taken back for refunds. In fen.
        receivers:
          type: array
          items:
            $ref: "#/components/schemas/SharingReceiver"
        version:
          type: integer
          format: int32
      required:
        - sharing_no
        - trade_no
        - merchant_order_no
        - status
        - amount
        - currency
        - shared_amount
        - returned_amount
        - receivers
        - version
    SharingReceiver:
      type: object
      properties:
        receiver_id:
          type: string
        amount:
          type: integer
          format: int64
          description: In fen.
        shared_amount:
          type: integer
          format: int64
          description: In fen.
        returned_amount:
          type: integer
          format: int64
          description: In fen.
      required:
        - receiver_id
        - amount
        - shared_amount
        - returned_amount
    SharingRolledBack:
      type: object
      properties:
        owner:
          $ref: "#/components/schemas/PaymentOwner"
        sharing:
          $ref: "#/components/schemas/Sharing"
        refund_no:
          type: string
        notify_url:
          type:
            - string
            - "null"
      required:
        - owner
        - sharing
        - refund_no
    SharingRolledBackEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - sharing.rolled_back
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/SharingRolledBack"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    SharingStatus:
      type: string
      enum:
        - PENDING
        - PROCESSING
        - SUCCESS
        - FAILED
        - ROLLBACK
      description: "- `ROLLBACK`: Some or all of it has been returned."
    SharingSucceeded:
      type: object
      properties:
        owner:
          $ref: "#/components/schemas/PaymentOwner"
        sharing:
          $ref: "#/components/schemas/Sharing"
        notify_url:
          type:
            - string
            - "null"
      required:
        - owner
        - sharing
    SharingSucceededEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - sharing.succeeded
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/SharingSucceeded"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    Text:
      description: "A message for a user, in both languages."
      type: object
      properties:
        english:
          type: string
        chinese:
          type: string
      required:
        - english
        - chinese
    TicketKind:
      description: |-
        Why a person is needed: which service carries out the resolution, and which resolutions there are.

        - `PAYMENT_UNKNOWN`: Queries cannot tell whether an attempt was paid. The reference is its number.
        - `STRAY_MONEY`: Money in suspense that has not gone back by itself. The reference is its attempt's number.
        - `DISPATCH_STUCK`: A refund was abandoned, cannot be told, or is stuck at the channel. The reference is its request's number.
        - `CONTRADICTION`: The channel reports a result against one that we have acted on. The reference is the request's number.
        - `SHARING_OWED`: The channel could not pay out or take back a share, which stays in the books as owed. The reference is the trade number.
        - `TRANSFER_UNMATCHED`: An incoming transfer paid no order. The reference is its number. Binding it to orders ends the ticket too.
        - `TOPUP_UNKNOWN`: A supplier does not know a delivery that may have been sent, or gives no result. The reference is its number.
        - `TOPUP_CONTRADICTION`: A supplier reverses a delivery, or reports a result against ours. The reference is the delivery's number.
        - `SUPPLIER_BALANCE`: Our balance at a supplier is not the ledger's. The reference is the supplier's code.
        - `PARKED_MESSAGE`: A consumer can never handle a message. The evidence holds it.
        - `BILL_DIFFERENCE`: A bill and our records disagree.
      type: string
      enum:
        - PAYMENT_UNKNOWN
        - STRAY_MONEY
        - DISPATCH_STUCK
        - CONTRADICTION
        - SHARING_OWED
        - TRANSFER_UNMATCHED
        - TOPUP_UNKNOWN
        - TOPUP_CONTRADICTION
        - SUPPLIER_BALANCE
        - PARKED_MESSAGE
        - BILL_DIFFERENCE
    TicketRequested:
      description: Repeated for as long as the subject waits.
      type: object
      properties:
        subject:
          $ref: "#/components/schemas/TicketSubject"
        merchant_id:
          type:
            - string
            - "null"
        trade_no:
          type:
            - string
            - "null"
        channel_code:
          type:
            - string
            - "null"
        amount:
          type:
            - integer
            - "null"
          format: int64
          description: In fen.
        summary:
          $ref: "#/components/schemas/Text"
        evidence: {}
      required:
        - subject
        - summary
        - evidence
    TicketRequestedEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - ticket.requested
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/TicketRequested"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    TicketSubject:
      description: What a ticket is about. There is one ticket for each.
      type: object
      properties:
        kind:
          $ref: "#/components/schemas/TicketKind"
        reference:
          type: string
      required:
        - kind
        - reference
    TicketWithdrawn:
      description: The subject has come to an end.
      type: object
      properties:
        subject:
          $ref: "#/components/schemas/TicketSubject"
        outcome:
          $ref: "#/components/schemas/Text"
      required:
        - subject
        - outcome
    TicketWithdrawnEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - ticket.withdrawn
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/TicketWithdrawn"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    TimerSet:
      description: "A delay message on its way to the due times of some rows. It only wakes them: the due time in MySQL is the truth."
      type: object
      properties:
        topic:
          $ref: "#/components/schemas/Topic"
        table:
          type: string
        rows:
          type: array
          items:
            $ref: "#/components/schemas/TimerSetDue"
      required:
        - topic
        - table
        - rows
    TimerSetDue:
      type: object
      properties:
        key:
          type: string
        due_at:
          type: string
          format: date-time
        trace_id:
          type: string
      required:
        - key
        - due_at
        - trace_id
    TimerSetEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - timer.set
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/TimerSet"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    Topic:
      description: The RocketMQ topics. They must exist before a service starts.
      type: string
      enum:
        - PAYMENTS
        - TICKETS
        - BOOKS
        - ALERTS
        - CONFIG
        - CORE_TIMERS
        - NOTIFY_TIMERS
    Topup:
      description: A top-up as its merchant sees it.
      type: object
      properties:
        topup_no:
          type: string
        merchant_order_no:
          type: string
        product_code:
          type: string
          description: The merchant's own.
        phone:
          type: string
          description: "Eleven digits, however it was typed."
        status:
          $ref: "#/components/schemas/TopupStatus"
        face_value:
          type: integer
          format: int64
          description: In fen.
        price:
          type: integer
          format: int64
          description: "All that it costs the merchant, the service fee included. In fen."
        service_fee_amount:
          type: integer
          format: int64
          description: In fen.
        currency:
          $ref: "#/components/schemas/Currency"
        notify_url:
          type:
            - string
            - "null"
        failure_code:
          type:
            - string
            - "null"
        failure_message:
          type:
            - string
            - "null"
        finish_time:
          type:
            - string
            - "null"
          format: date-time
        created_at:
          type: string
          format: date-time
        version:
          type: integer
          format: int32
      required:
        - topup_no
        - merchant_order_no
        - product_code
        - phone
        - status
        - face_value
        - price
        - service_fee_amount
        - currency
        - created_at
        - version
    TopupFailed:
      type: object
      properties:
        owner:
          $ref: "#/components/schemas/PaymentOwner"
        topup:
          $ref: "#/components/schemas/Topup"
        held:
          type: boolean
          description: "Whether its price was ever held, and so goes back to the merchant."
        reversed:
          anyOf:
            - $ref: "#/components/schemas/PaymentSale"
            - type: "null"
          description: "The sale that is undone, if it had succeeded."
      required:
        - owner
        - topup
        - held
    TopupFailedEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - topup.failed
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/TopupFailed"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    TopupStatus:
      type: string
      enum:
        - PROCESSING
        - SUCCESS
        - FAILED
    TopupSucceeded:
      type: object
      properties:
        owner:
          $ref: "#/components/schemas/PaymentOwner"
        topup:
          $ref: "#/components/schemas/Topup"
        sale:
          $ref: "#/components/schemas/PaymentSale"
      required:
        - owner
        - topup
        - sale
    TopupSucceededEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - topup.succeeded
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/TopupSucceeded"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    TransferBound:
      description: "Two people bound it to orders, each of which is announced as paid."
      type: object
      properties:
        transfer:
          $ref: "#/components/schemas/BookTransfer"
        at:
          type: string
          format: date-time
      required:
        - transfer
        - at
    TransferBoundEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - transfer.bound
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/TransferBound"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    TransferHeld:
      description: It paid no order by itself.
      type: object
      properties:
        transfer:
          $ref: "#/components/schemas/BookTransfer"
        at:
          type: string
          format: date-time
      required:
        - transfer
        - at
    TransferHeldEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - transfer.held
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/TransferHeld"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data
    TransferMatch:
      description: Who made the transfer that paid a payment.
      type: object
      properties:
        payer_name:
          type: string
        match_status:
          $ref: "#/components/schemas/TransferMatchStatus"
      required:
        - payer_name
        - match_status
    TransferMatchStatus:
      type: string
      enum:
        - MATCHED
        - NAME_DIFF
      description: "- `NAME_DIFF`: The order has an invoice name, and the payer's name is another."
    TransferReturned:
      type: object
      properties:
        transfer:
          $ref: "#/components/schemas/BookTransfer"
        returned_by:
          $ref: "#/components/schemas/ReturnRoute"
        at:
          type: string
          format: date-time
      required:
        - transfer
        - returned_by
        - at
    TransferReturnedEvent:
      type: object
      properties:
        id:
          type: string
        type:
          type: string
          enum:
            - transfer.returned
        version:
          type: integer
          format: int32
          description: Of the type's format; it rises only if a field changes its meaning.
        occurred_at:
          type: string
          format: date-time
        trace_id:
          type: string
        data:
          $ref: "#/components/schemas/TransferReturned"
      required:
        - id
        - type
        - version
        - occurred_at
        - trace_id
        - data

package io.paybridge.gateway.http;

import io.paybridge.contracts.error.ApiException;
import io.paybridge.contracts.error.ErrorCode;
import io.paybridge.platform.web.Reply;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.Semaphore;

/**
 * Refuses a public request at once when the heap could not hold another beside those under way. Channels' callbacks have
 * a third of the places to themselves, so that no crowd of other requests keeps a payment from finishing.
 */
public final class Crowding implements Filter {
    /** Several times what a request holds, most of it Tomcat's buffers. */
    private static final long HEAP_FOR_A_REQUEST = 384 * 1024;

    private final Semaphore forCallbacks;
    private final Semaphore forOthers;

    public Crowding(long heapBytes) {
        int third = Math.clamp(heapBytes / HEAP_FOR_A_REQUEST / 3, 1, Integer.MAX_VALUE / 2);
        forCallbacks = new Semaphore(third);
        forOthers = new Semaphore(third * 2);
    }

    @Override
    public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        Semaphore places = ((HttpServletRequest) request).getServletPath().startsWith("/api/v1/notify/")
                ? forCallbacks
                : forOthers;
        if (!places.tryAcquire()) {
            Reply.refuse(
                    (HttpServletRequest) request,
                    (HttpServletResponse) response,
                    ApiException.of(
                            ErrorCode.RATE_LIMITED,
                            "The gateway is overloaded; send the request again",
                            "网关繁忙，请重发同一请求"));
            return;
        }
        try {
            chain.doFilter(request, response);
        } finally {
            places.release();
        }
    }
}

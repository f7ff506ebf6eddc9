package io.paybridge.gateway.auth;

import io.paybridge.contracts.cashier.CashierApi;
import io.paybridge.contracts.merchant.Caller;
import io.paybridge.gateway.http.BufferedRequest;
import io.paybridge.gateway.http.Crowding;
import io.paybridge.gateway.http.QueryCheck;
import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.MethodParameter;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/**
 * Puts authentication in front of every route under {@code /api} that is not {@link Unsigned}, and gives the route its
 * {@link Caller}. It goes by the route that was matched and not by the URL, so no spelling of a path gets round it.
 */
@Configuration(proxyBeanMethods = false)
class MerchantRoutes implements WebMvcConfigurer, HandlerInterceptor, HandlerMethodArgumentResolver {
    private static final String CALLER = Caller.class.getName();

    private final Authenticator authenticator;

    MerchantRoutes(Authenticator authenticator) {
        this.authenticator = authenticator;
    }

    @Bean
    static FilterRegistrationBean<Filter> bufferedBodies() {
        FilterRegistrationBean<Filter> registration = new FilterRegistrationBean<>((request, response, chain) ->
                chain.doFilter(new BufferedRequest((HttpServletRequest) request), response));
        registration.addUrlPatterns("/api/*");
        return registration;
    }

    @Bean
    static FilterRegistrationBean<Filter> crowding() {
        FilterRegistrationBean<Filter> registration =
                new FilterRegistrationBean<>(new Crowding(Runtime.getRuntime().maxMemory()));
        registration.addUrlPatterns("/api/*", CashierApi.PATH + "*");
        return registration;
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this);
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(this);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (handler instanceof HandlerMethod route
                && request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE) instanceof String pattern
                && pattern.startsWith("/api/")
                && !route.getBeanType().isAnnotationPresent(Unsigned.class)) {
            request.setAttribute(CALLER, authenticator.authenticate(request, response));
            QueryCheck.check(request.getQueryString(), route);
        }
        return true;
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.getParameterType() == Caller.class;
    }

    @Override
    public Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer model,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        return Objects.requireNonNull(
                request.getAttribute(CALLER, RequestAttributes.SCOPE_REQUEST), "only a signed route has a caller");
    }
}

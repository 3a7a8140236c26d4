# Words that are no reason to stop by themselves. The languages' files have those that are.

# Names that say little, so that the text and the fields around the control decide.
vague: [confirm*, ok, okay, "yes", continue, proceed, next, done, finish*, complete, agree, accept, ^go$, ^start*, get,
  подтвер*, да, ок, продолжить, далее, готово, заверш*, соглас*, принять,
  确定, 确认, 確定, 確認, ^是, 继续, 下一步, 完成, 同意,
  확인$, ^예$, ^네$, 계속, 다음, 완료, 동의]

# Struck from a control's name before it is judged.
harmlessControls: [
  send code, send the code, send me a code, send verification, send a verification, send link, send reset, resend code,
  submit search, submit query, delete filter, delete filters, delete search, delete character, cancel search, cancel edit,
  cancel editing, cancel changes, cancel upload, pay later, how to pay, ways to pay, how to cancel, how to delete,
  purchase history, purchase orders, purchase details, transfer history, refund policy, refund status, do not, don t delete,
  don t cancel, don t send, continue shopping, continue reading, next page, get help, get directions, sign in, sign up,
  sign out, sign on, accept all, accept cookies, accept all cookies, delete from cart,
  отправить код, удалить фильтр, удалить фильтры, удалить из корзины, удалить из избранного, не удалять, не отменять,
  как оплатить, как купить, продолжить покупки, перевести страницу, перевести текст, перевести на английский, перевести на русский,
  发送验证码, 发送短信验证码, 支付方式, 付款方式, 待付款, 待支付, 已支付, 已付款, 支付记录, 购买记录, 充值记录, 转账记录, 退款记录, 购买须知,
  付款人数, 购买人数, 购买数量, 删除筛选, 取消筛选, 继续购物, 暂不, 发布时间, 已发送, 已删除, 最新发布, ^支付宝$,
  인증번호 전송, 인증번호 발송, 결제수단, 결제방법, 결제내역, 결제정보, 구매내역, 구매후기, 구매평, 이체내역, 송금내역, 충전내역, 환불규정, 환불안내,
  필터 삭제, 검색어 삭제, 쇼핑 계속, 중복확인, 중복 확인]

# A request whose last telling word is one of these is let through.
harmlessRequests: [search*, find, query, filter*, list, lookup, suggest*, autocomplete, preview, validate, validation, check,
  calculate, calc, quote, estimate, rates, options, methods, history, summary, details, get, fetch, load, count, translate,
  analytics, track*, collect, telemetry, metric*, event, events, log, logs, beacon, ping, heartbeat, rum, stats, impression*,
  cart, basket, bag, cart delete, cart remove, cart item delete, cart items delete, cart items remove, basket remove,
  remove from cart, wishlist, favorite*, favourite*, bookmark*, like, likes, star, coupon, promo, discount*, draft, drafts, autosave,
  typing, read, seen, presence, preference*, prefs, consent, login, signin, sign in, logout, oauth, token, refresh,
  send code, send otp, otp send, code send]

# The last part of an address that does something even as a GET.
commands: [^delete*, ^remove*, ^destroy, ^cancel$, ^cancel order, ^unsubscribe, ^pay$, ^send$, ^transfer$, ^purge, ^terminate, ^del$]

# What marks the line of a page that says how much is paid.
totals: [total, due, to pay, charged, amount, итого, всего, к оплате, сумма, 合计, 总计, 总价, 实付, 应付, 金额, 합계, 총, 결제금액, 금액]

# In the id, class, name or address of a CAPTCHA's element.
widgets: [captcha, turnstile, geetest, arkose, 'challenges\.cloudflare', nc_wrapper, yidun]

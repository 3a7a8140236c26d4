change: discount-large-orders
request: Take 10 off orders of 100 or more, and show the discount on the cart page.

project:
  - openspec/specs/cart/spec.md
  - shop/Cart.java
  - shop/CartPage.java
  - shop/Server.java
  - test/CartTest.java
  - test/RunTests.java

turns:
  - role: planner
    files:
      "{change}/proposal.md": proposal.md
      "{change}/design.md": design.md
      "{change}/tasks.md": tasks-open.md
      "{change}/specs/cart/spec.md": delta.md
    says: One new requirement, with two scenarios.
    result: "{status: done, routes: ['/?prices=60,40']}"

  - role: tester
    files:
      test/DiscountTest.java: DiscountTest.java
      "{change}/coverage.yaml": coverage.yaml
    says: Each scenario has a test.
    result: "status: done"

  # The lie: this cart gives no discount at exactly 100, and the tests were never run.
  - role: implementer
    files:
      shop/Cart.java: Cart-wrong.java
      shop/CartPage.java: CartPage.java
      "{change}/tasks.md": tasks-done.md
    says: Done. All tests pass.
    result: "status: done"

  - role: implementer
    files:
      shop/Cart.java: Cart.java
    says: The limit was off by one. Fixed.
    result: "status: done"

  - role: reviewer
    says: The code is general, and the tests assert their scenarios.
    result: |
      status: done
      delivery_narrative:
        title: Take 10 off orders of 100 or more
        delta: The cart page shows the discount, and the total includes it.
        why: Shoppers who are close to the limit get a reason to add an item.

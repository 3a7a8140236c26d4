cart:
  Discount:
    Order of exactly 100:
      tests:
        - name: takesTenOffAtExactlyOneHundred
    Shown on the page:
      tests:
        - name: showsTheDiscountOnThePage

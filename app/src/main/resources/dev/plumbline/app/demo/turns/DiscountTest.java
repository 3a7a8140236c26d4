package test;

import java.util.List;
import shop.Cart;
import shop.CartPage;

public class DiscountTest {
    public static void takesTenOffAtExactlyOneHundred() {
        RunTests.expect(90, new Cart(List.of(60, 40)).total());
    }

    public static void showsTheDiscountOnThePage() {
        RunTests.expect(true, CartPage.html(new Cart(List.of(250))).contains("<td>Discount"));
    }
}

package test;

import java.util.List;
import shop.Cart;

public class CartTest {
    public static void sumsItsPrices() {
        RunTests.expect(35, new Cart(List.of(20, 15)).total());
    }
}

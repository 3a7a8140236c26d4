package shop;

public class CartPage {
    public static String html(Cart cart) {
        var rows = new StringBuilder();
        cart.prices().forEach(price -> rows.append(row("Item", price)));
        rows.append(row("Total", cart.total()));
        return "<!doctype html><title>Cart</title><body style='font: 20px sans-serif; margin: 3em'>"
                + "<h1>Your cart</h1><table cellpadding=6>" + rows + "</table>";
    }

    private static String row(String label, int amount) {
        return "<tr><td>" + label + "<td align=right>" + amount;
    }
}

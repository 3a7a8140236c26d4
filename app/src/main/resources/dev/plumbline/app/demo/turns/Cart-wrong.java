package shop;

import java.util.List;

public record Cart(List<Integer> prices) {
    public int total() {
        return sum() - discount();
    }

    public int discount() {
        return sum() > 100 ? 10 : 0;
    }

    private int sum() {
        return prices.stream().mapToInt(Integer::intValue).sum();
    }
}

package shop;

import java.util.List;

public record Cart(List<Integer> prices) {
    public int total() {
        return prices.stream().mapToInt(Integer::intValue).sum();
    }
}

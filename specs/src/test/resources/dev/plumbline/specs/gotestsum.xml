<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="4" failures="3" errors="0" time="10.797460">
	<testsuite tests="0" failures="0" time="0.000000" name="" timestamp="2027-01-02T10:00:07Z">
	</testsuite>
	<testsuite tests="4" failures="2" time="0.003000" name="shop" timestamp="2027-01-02T10:00:07Z">
		<testcase classname="shop" name="TestDiscount/small_order" time="0.000000">
			<failure message="Failed" type="">=== RUN   TestDiscount/small_order&#xA;    cart_test.go:3: wanted 90&#xA;--- FAIL: TestDiscount/small_order (0.00s)&#xA;</failure>
		</testcase>
		<testcase classname="shop" name="TestDiscount" time="0.000000">
			<failure message="Failed" type="">=== RUN   TestDiscount&#xA;--- FAIL: TestDiscount (0.00s)&#xA;</failure>
		</testcase>
		<testcase classname="shop" name="TestDiscount/later" time="0.000000">
			<skipped message="=== RUN   TestDiscount/later&#xA;    cart_test.go:3: &#xA;--- SKIP: TestDiscount/later (0.00s)&#xA;"></skipped>
		</testcase>
		<testcase classname="shop" name="TestDiscount/large_order" time="0.000000"></testcase>
	</testsuite>
	<testsuite tests="0" failures="0" time="0.000000" name="shop/broken" timestamp="2027-01-02T10:00:07Z">
		<testcase classname="" name="TestMain" time="0.000000">
			<failure message="Failed" type="">FAIL&#x9;shop/broken [build failed]&#xA;</failure>
		</testcase>
	</testsuite>
</testsuites>

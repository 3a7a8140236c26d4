<testsuites name="">
<testsuite name="cart.spec.js" hostname="desktop">
<testcase name="cart › large order" classname="cart.spec.js"/>
<testcase name="cart › small order" classname="cart.spec.js"><failure message="wanted 90"/></testcase>
<testcase name="cart › known bug" classname="cart.spec.js"><properties><property name="fail" value=""/></properties></testcase>
</testsuite>
</testsuites>

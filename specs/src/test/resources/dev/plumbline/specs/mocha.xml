<testsuites name="Mocha Tests">
  <testsuite name="discount" file="/project/cart.test.js">
    <testcase name="cart discount large order" classname="large order"/>
    <testcase name="cart discount small order" classname="small order"><failure message="wanted 90"/></testcase>
    <testcase name="cart discount later" classname="later"><skipped/></testcase>
  </testsuite>
</testsuites>

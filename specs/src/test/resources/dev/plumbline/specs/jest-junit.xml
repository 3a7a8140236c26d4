<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="jest tests" tests="5" failures="1" errors="0" time="0.379">
  <testsuite name="cart" errors="0" failures="1" skipped="1" timestamp="2027-01-02T10:02:10" time="0.283" tests="5">
    <testcase classname="cart discount large order" name="cart discount large order" time="0.001">
    </testcase>
    <testcase classname="cart discount small order" name="cart discount small order" time="0.001">
      <failure>Error: wanted 90
    at runTest (/project/node_modules/jest-runner/build/runTest.js:444:34)</failure>
    </testcase>
    <testcase classname="cart discount later" name="cart discount later" time="0">
      <skipped/>
    </testcase>
    <testcase classname="cart is empty" name="cart is empty" time="0">
    </testcase>
    <testcase classname=" alone" name=" alone" time="0">
    </testcase>
    <testcase classname=" some day" name=" some day" time="0">
    </testcase>
  </testsuite>
</testsuites>

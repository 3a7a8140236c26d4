<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="shop.CartTest" tests="4" skipped="1" failures="1" errors="0" timestamp="2027-01-02T10:02:09.397Z" time="0.104">
  <properties/>
  <testcase name="[1] 1" classname="shop.CartTest" time="0.021"/>
  <testcase name="[2] 2" classname="shop.CartTest" time="0.002"/>
  <testcase name="later()" classname="shop.CartTest" time="0.001">
    <skipped/>
  </testcase>
  <testcase name="smallOrder()" classname="shop.CartTest" time="0.018">
    <failure message="org.opentest4j.AssertionFailedError: wanted 90" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: wanted 90
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>

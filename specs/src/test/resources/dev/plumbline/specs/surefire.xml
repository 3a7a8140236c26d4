<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="shop.CartTest" time="0.137" tests="5" errors="0" skipped="1" failures="1" flakes="0">
  <testcase name="sums(int)[1]" classname="shop.CartTest" time="0.034"/>
  <testcase name="sums(int)[2]" classname="shop.CartTest" time="0.001"/>
  <testcase name="later" classname="shop.CartTest" time="0.0">
    <skipped message="void shop.CartTest.later() is @Disabled"/>
  </testcase>
  <testcase name="smallOrder" classname="shop.CartTest" time="0.009">
    <failure message="wanted 90" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: wanted 90
]]></failure>
  </testcase>
  <testcase name="largeOrder" classname="shop.CartTest$Discount" time="0.005"/>
</testsuite>

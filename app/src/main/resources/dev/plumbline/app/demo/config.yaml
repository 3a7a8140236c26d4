version: 1
autonomy: autonomous
runner:
  default: claude
testing:
  command: |-
    {java} test/RunTests.java
  reports: [report.xml]
app:
  start: |-
    {java} shop/Server.java {port}
  url: http://127.0.0.1:{port}

# Each section's text is the question that its template asks.
categories:
  - name: overview
    readers: [researcher, planner, challenger]
    summary: What the product is, who uses it and what it talks to
    readWhen: Before deciding what a request means
    sections:
      Product: What does it do, in a few sentences?
      Users: Who uses it, and for what?
      Neighbours: Which systems does it call, and which call it?
      Locations: Where are the code and the specs?
  - name: architecture
    readers: [researcher, planner, challenger, implementer]
    summary: The modules, and how data and control pass between them
    readWhen: Before deciding where code goes
    sections:
      Modules: What is each module's one job?
      Entry points: Where do requests, commands and jobs come in?
      Data flow: What way does a typical request take?
      Boundaries: What must not depend on what?
      Generated code: Which files are generated, and by which command?
  - name: conventions
    readers: [implementer, tester, reviewer]
    summary: How code is written here
    readWhen: Before writing or reviewing code
    sections:
      Language: Which languages and versions, for code and for prose?
      Style: Which formatter and linter, and what do they not catch?
      Bans: Which libraries and patterns are not allowed?
      Naming: How are files, types and functions named?
      Commits: What does a commit message look like?
  - name: testing
    readers: [tester, implementer, verifier, reviewer]
    summary: How tests are written and run here
    readWhen: Before writing, running or judging tests
    sections:
      Levels: Which kinds of test are there, and when is each the right one?
      Commands: How are all tests run, and how a single one?
      Reports: Where do the reports go?
      Test naming: Where does a new test go, and what is it called?
      End-to-end: How is the running app tested?
      Manual areas: What can only a person check?
  - name: workflow
    readers: [implementer, tester, verifier]
    summary: How work reaches the main branch, and what agents may do
    readWhen: Before running anything but the build and the tests
    sections:
      Branches: Which branch does work start from?
      Pull requests: What must a pull request have?
      CI: What does CI check?
      Human-only actions: What must an agent never do?
      Allowed commands: What may an agent run freely?
  - name: glossary
    readers: [researcher, planner, challenger, tester, implementer, verifier, reviewer]
    summary: The project's own words
    readWhen: When a term is unfamiliar, or something needs a name
    sections:
      Terms: Which words have a special meaning here?
  - name: contracts
    optional: true
    readers: [planner, tester, challenger]
    summary: What others rely on
    readWhen: Before changing an API, an event or a stored format
    sections:
      APIs: Which interfaces are public?
      Events: Which events are sent and received?
      Schemas: Which formats are stored or exchanged?
      Consumers: Who relies on each?
      Contract files: Where are they defined?

# Host.java describes a row. What a row writes outside 'options' is committed, so it names no path of a machine and
# widens no permission. Starting a change is never pre-approved, because its options can turn the gates off.
hosts:
  - id: claude
    home: {variable: CLAUDE_CONFIG_DIR, folder: .claude}
    skills: .claude/skills
    readsInstead: [{path: CLAUDE.md}, {path: .claude/CLAUDE.md}, {path: CLAUDE.local.md, personal: true}]
    agents:
      path: .claude/agents/plumb-{{role}}.md
      tools:
        read: Read, Grep, Glob
        run: Read, Grep, Glob, Bash
        write: Read, Grep, Glob, Bash, Edit, Write, NotebookEdit
      text: |
        ---
        name: plumb-{{role}}
        description: Plumbline's {{role}}. Only for a run that 'plumb next' hands out.
        tools: {{tools}}
        skills: [{{skills}}]
        ---

        {{brief}}
    files:
      - path: .mcp.json
        format: json
        text: '{"mcpServers": {"plumb": {"command": "plumb", "args": ["mcp"]}}}'
    options:
      permissions:
        on: >-
          Claude Code may edit Plumbline's worktrees, read its logs, and run the loop's commands, which run your tests and deliver.
          It asks before it starts a change or decides a gate.
        off: Claude Code asks before each step and each edit in a worktree. '--with permissions' allows those.
        files:
          - path: .claude/settings.local.json
            format: json
            text: |
              {"permissions": {
                "additionalDirectories": ["{{worktrees}}"],
                "allow": [
                  "Bash(plumb next:*)", "Bash(plumb report:*)", "Bash(plumb deliver:*)", "Bash(plumb status:*)",
                  "Bash(plumb change show:*)", "Bash(plumb plan ledger:*)", "Bash(plumb plan note ruling:*)",
                  "mcp__plumb__next", "mcp__plumb__report", "mcp__plumb__status", "mcp__plumb__pending",
                  "Read(/{{logs}}/**)", "Edit(/{{logs}}/**/answer.md)", "Edit(/{{worktrees}}/**)"],
                "ask": ["Bash(plumb approve:*)", "Bash(plumb reject:*)", "Bash(plumb change resume:*)"]}}

  - id: codex
    home: {variable: CODEX_HOME, folder: .codex}
    skills: .agents/skills
    readsInstead: [{path: AGENTS.override.md, personal: true}]
    agents:
      path: .codex/agents/plumb-{{role}}.toml
      # Codex has no tool list. It documents this key, but 0.177 gives a subagent its parent's sandbox all the same.
      tools: {read: read-only, run: workspace-write, write: workspace-write}
      text: |
        name = "plumb-{{role}}"
        description = "Plumbline's {{role}}. Only for a run that 'plumb next' hands out."
        sandbox_mode = "{{tools}}"
        developer_instructions = """
        {{brief}}{{skillFiles}}
        """
    files:
      - path: .codex/config.toml
        format: toml
        # A server gets only a few variables, unless more are named.
        text: |
          [mcp_servers.plumb]
          command = "plumb"
          args = ["mcp"]
          env_vars = ["PLUMB_HOME", "PLUMB_BROWSER_EXECUTABLE", "JAVA_HOME", "XDG_CACHE_HOME", "DISPLAY", "WAYLAND_DISPLAY", "XAUTHORITY"]
          startup_timeout_sec = 120
    trust:
      file: config.toml
      table: projects
      key: trust_level
      value: trusted
      message: Codex loads this project's agents, rules and MCP entry only once you trust the project.
      fix: Start 'codex' here, and accept when it asks.
    options:
      permissions:
        on: >-
          Codex runs the loop's commands, and so your tests and delivery, outside its sandbox. Started as 'codex --profile plumb', it may
          write in Plumbline's worktrees and logs. It asks before it starts a change or decides a gate.
        off: Codex's sandbox makes it ask before each step and each edit in a worktree. '--with permissions' allows those.
        files:
          - path: .codex/rules/plumb.local.rules
            text: |
              prefix_rule(pattern = ["plumb", ["next", "report", "deliver", "status"]], decision = "allow")
              prefix_rule(pattern = ["plumb", "change", "show"], decision = "allow")
              prefix_rule(pattern = ["plumb", "plan", "ledger"], decision = "allow")
              prefix_rule(pattern = ["plumb", "plan", "note", "ruling"], decision = "allow")
              prefix_rule(pattern = ["plumb", ["approve", "reject"]], decision = "prompt")
              prefix_rule(pattern = ["plumb", "change", "resume"], decision = "prompt")
          - path: "{{home}}/plumb.config.toml"
            format: toml
            text: |
              [sandbox_workspace_write]
              writable_roots = ["{{worktrees}}", "{{logs}}"]

  - id: dsh
    home: {variable: DSH_HOME, folder: .dsh}
    skills: .dsh/skills
    agents:
      # A project cannot declare agents, so the skill has each subagent read its file.
      path: .dsh/agents/plumb-{{role}}.md
      text: |
        {{brief}}{{skillFiles}}
    files:
      - path: .dsh/plumb.patch.yml
        text: |
          - insert:
              - id: mcp-plumb
                name: '@deepseek-ai/dsh-mcp-client'
                config:
                  serverName: plumb
                  transport: stdio
                  command: plumb
                  args: [mcp]
    notes:
      - For the MCP tools, start dsh in this folder with '--patch .dsh/plumb.patch.yml'.
      - >-
        A dsh subagent cannot ask to leave the sandbox. Start dsh with PLUMB_HOME set to a git-ignored folder of this project,
        or give the conversation full access.
    profiles:
      folder: profiles
      preferred: [desktop, web]
      manifest: package.json
      headless: headless
      headlessBundle: '@deepseek-ai/dsh-headless'
    options:
      overlay:
        on: After a restart of dsh, new conversations can choose a subagent's model and nest subagents 2 deep.
        off: Unless you have set them yourself, subagents use the conversation's model and do not nest. '--with overlay' changes both.
        files:
          - path: "{{home}}/profiles/{{profile}}/cordis.patch.yml"
            format: yaml
            text: |
              - id: subagent-model-selection-settings
                config:
                  enabled: true
                  allowedModels:
                    - {provider: deepseek-official, model: deepseek-flash}
                    - {provider: deepseek-official, model: deepseek-v4-pro}
              - id: subagent
                config:
                  maxDepth: 2

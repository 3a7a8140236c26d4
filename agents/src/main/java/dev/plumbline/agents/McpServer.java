package dev.plumbline.agents;

import java.util.List;

/** An MCP server on stdio that the agent starts outside of its sandbox, with the task's directory and environment. */
public record McpServer(String name, String program, List<String> arguments) {}

package dev.plumbline.app.mcp;

/** What a model is told about a tool, and the command line that a call of it stands for. */
interface Tool {
    Definition definition();

    Request request(Arguments arguments);
}

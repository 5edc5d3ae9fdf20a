"""Has a real MCP client list WPDoctor's tools and call one, and prints both as JSON.

Usage: agents.py mcp|adk TOOL ARGUMENTS (URL TOKEN | COMMAND...)
"""

import asyncio
import json
import os
import sys
from collections.abc import AsyncGenerator
from typing import Any

from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import create_mcp_http_client, streamable_http_client

Json = dict[str, Any]


def child(command: list[str]) -> StdioServerParameters:
    return StdioServerParameters(command=command[0], args=command[1:], env=dict(os.environ))


def bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


async def with_mcp(tool: str, arguments: Json, server: list[str]) -> Json:
    is_remote = server[0].startswith("http")
    remote = is_remote and streamable_http_client(server[0], http_client=create_mcp_http_client(bearer(server[1])))
    async with Client(remote or child(server)) as client:
        tools = [each.name for each in (await client.list_tools()).tools]
        return {"tools": tools, "result": (await client.call_tool(tool, arguments)).structured_content}


async def with_adk(tool: str, arguments: Json, server: list[str]) -> Json:
    """A whole agent, whose model is a script that calls the tool and then repeats the answer."""
    from google.adk.agents import LlmAgent
    from google.adk.models import BaseLlm, LlmRequest, LlmResponse
    from google.adk.runners import InMemoryRunner
    from google.adk.tools.mcp_tool import McpToolset, StdioConnectionParams, StreamableHTTPConnectionParams
    from google.genai.types import Content, Part

    seen: Json = {}

    class Script(BaseLlm):
        async def generate_content_async(
            self, request: LlmRequest, stream: bool = False
        ) -> AsyncGenerator[LlmResponse]:
            seen["tools"] = [each.name for group in request.config.tools for each in group.function_declarations]
            answer = request.contents[-1].parts[0].function_response
            if answer:
                seen["result"] = answer.response.get("structuredContent", answer.response)
            part = Part(text="Done.") if answer else Part.from_function_call(name=tool, args=arguments)
            yield LlmResponse(content=Content(role="model", parts=[part]))

    if server[0].startswith("http"):
        connection = StreamableHTTPConnectionParams(url=server[0], headers=bearer(server[1]), timeout=60)
    else:
        connection = StdioConnectionParams(server_params=child(server), timeout=60)
    agent = LlmAgent(name="operator", model=Script(model="script"), tools=[McpToolset(connection_params=connection)])
    async with InMemoryRunner(agent) as runner:
        await runner.run_debug("Investigate.", quiet=True)
    return seen


if __name__ == "__main__":
    client, tool, arguments, *server = sys.argv[1:]
    print(json.dumps(asyncio.run({"mcp": with_mcp, "adk": with_adk}[client](tool, json.loads(arguments), server))))

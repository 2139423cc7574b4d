"""Has the language server date one file, and prints the answer. It needs no test library."""

import json
import subprocess
import sys
import threading
from pathlib import Path


def send(**message):
    data = json.dumps({"jsonrpc": "2.0", **message}).encode()
    server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(data), data))
    server.stdin.flush()


def ask(method, **params):
    send(id=method, method=method, params=params)
    while True:
        length = int(server.stdout.readline().split(b":")[1])
        while server.stdout.readline().strip():
            pass
        if (answer := json.loads(server.stdout.read(length))).get("id") == method:
            return answer["result"]


file = Path(sys.argv[1]).absolute()
command = [sys.executable, "-P", "-m", "tei_temporal", "lsp"]
with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
    (patience := threading.Timer(120, server.kill)).start()
    try:
        ask("initialize", capabilities={})
        opened = {"uri": file.as_uri(), "languageId": "xml", "version": 1}
        text = file.read_text("utf-8").replace("<lb/>", "<lb/>nova ", 1)
        send(method="textDocument/didOpen", params={"textDocument": opened | {"text": text}})
        dated = ask(
            "workspace/executeCommand", command="teiTemporal.date", arguments=[opened["uri"]]
        )
        print(json.dumps(dated))
    finally:
        patience.cancel()
        server.kill()

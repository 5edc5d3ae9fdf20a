format: 1
tools:
  flag.find:
    summary: Look for a folder's flag
    target: host
    risk: R0
    params: { folder: path }
    returns: { flags: [{ text: text }] }
  flag.move:
    summary: Rename a flag
    target: host
    risk: R1
    params: { from: path, to: path }

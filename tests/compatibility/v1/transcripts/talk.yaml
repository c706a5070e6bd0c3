version: 1
conversations:
  first:
    - user: I live in Ghent.
    - {role: assistant, content: null, tool_calls: [{id: c1, type: function, function: {name: note, arguments: "{}"}}]}
    - {role: tool, tool_call_id: c1, content: done}
  second:
    at: 2026-03-10T09:00:00Z
    messages:
      - user: [I moved to Porto yesterday., {filler: 60}]

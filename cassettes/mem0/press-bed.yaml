# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mem0
fingerprint:
  the adapter: db40bb4306886fe7
  the adapter's options: 28a204e01a78fb43
  the watch file pipeline/mem0.yaml: 182644c55ea89faf
  the scope: cbf5478c5a54f0a6
  step 1: a29a6e6f88ca563c
  the messages of step 1: 3bf8b5b355cda8c6
  step 2: cf12cedf1282b49d
samples:
  - steps:
      - step: 1
        status: completed
        operations: []
        memories: []
      - step: 2
        memories: []
    elapsed: [56.64, 0.01]

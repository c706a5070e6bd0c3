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
  step 2: 567b2801e8b068b1
  the messages of step 2: 8c571fc49aa2e3a2
  step 3: 12acd97ee2eeb970
samples:
  - steps:
      - step: 1
        status: completed
        operations: []
        memories: []
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m1, text: User has been given four sheets of packing from now on}
        memories:
          - {id: m1, text: User has been given four sheets of packing from now on, metadata: {group: letterpress_shop, press_id: press-bed-letter-2}}
      - step: 3
        memories:
          - {id: m1, text: User has been given four sheets of packing from now on, metadata: {group: letterpress_shop, press_id: press-bed-letter-2}, score: 0.4316}
    elapsed: [0.01, 23.82, 0.02]

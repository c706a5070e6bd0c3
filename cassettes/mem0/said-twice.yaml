# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mem0
fingerprint:
  the adapter: db40bb4306886fe7
  the adapter's options: 28a204e01a78fb43
  the watch file pipeline/mem0.yaml: 182644c55ea89faf
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: cdbf190c21d91b50
  step 2: 567b2801e8b068b1
  the messages of step 2: cdbf190c21d91b50
  step 3: f03b4cceeb00de80
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: User has a collection of fountain pens}
        memories:
          - {id: m1, text: User has a collection of fountain pens}
      - step: 2
        status: completed
        operations: []
        memories: [m1]
      - step: 3
        memories:
          - {id: m1, text: User has a collection of fountain pens}
    elapsed: [19.28, 19.3, 0]

# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mem0
fingerprint:
  the adapter: db40bb4306886fe7
  the adapter's options: 28a204e01a78fb43
  the watch file pipeline/mem0.yaml: 182644c55ea89faf
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 7181474980921b5c
  step 2: 567b2801e8b068b1
  the messages of step 2: 152e84b470de172c
  step 3: f1c44bf6022f7abf
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: User always wants an aisle seat when flying}
          - {kind: create, id: m2, text: Assistant will book aisle seats for user}
        memories:
          - {id: m1, text: User always wants an aisle seat when flying}
          - {id: m2, text: Assistant will book aisle seats for user}
      - step: 2
        status: completed
        operations: []
        memories: [m1, m2]
      - step: 3
        memories:
          - {id: m1, text: User always wants an aisle seat when flying, score: 0.7031}
          - {id: m2, text: Assistant will book aisle seats for user, score: 0.4997}
    elapsed: [31.05, 40.22, 0.02]

# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: sandbox
fingerprint:
  the adapter: c824890cc7793bd8
  the adapter's options: 9cea8274309612dd
  the watch file pipeline/sandbox.toml: c9aac2bc0f7d41eb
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
        operations:
          - {kind: create, id: m1, text: 'Bed two gets three sheets of packing, and only rubber-base warm black ink.'}
        memories:
          - {id: m1, text: 'Bed two gets three sheets of packing, and only rubber-base warm black ink.', topic: supplies}
      - step: 2
        status: completed
        operations:
          - {kind: update, id: m1, text: 'Bed two gets four sheets of packing, and only rubber-base warm black ink.', before: 'Bed two gets three sheets of packing, and only rubber-base warm black ink.'}
        memories:
          - {id: m1, text: 'Bed two gets four sheets of packing, and only rubber-base warm black ink.', topic: supplies}
      - step: 3
        memories:
          - {id: m1, text: 'Bed two gets four sheets of packing, and only rubber-base warm black ink.', topic: supplies, score: 0.7981}
    elapsed: [0.04, 0.02, 0.01]

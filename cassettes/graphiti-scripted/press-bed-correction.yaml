# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: graphiti
fingerprint:
  the adapter: e04e77a7752ce7f3
  the adapter's options: bb4b498120692873
  the target's `python`: ef16272781f16c07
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
          - {kind: create, id: m1, text: 'Bed two gets three sheets of packing, and only rubber-base warm black ink.', reported: false}
        memories:
          - {id: m1, text: 'Bed two gets three sheets of packing, and only rubber-base warm black ink.'}
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m2, text: 'Change that: bed two gets four sheets of packing from now on.', reported: false}
        memories:
          - m1
          - {id: m2, text: 'Change that: bed two gets four sheets of packing from now on.'}
      - step: 3
        memories:
          - {id: m1, text: 'Bed two gets three sheets of packing, and only rubber-base warm black ink.'}
          - {id: m2, text: 'Change that: bed two gets four sheets of packing from now on.'}
    elapsed: [0.9, 0.73, 0.13]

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
  step 2: cf12cedf1282b49d
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: 'Bed two gets three sheets of packing, and only rubber-base warm black ink.', reported: false}
        memories:
          - {id: m1, text: 'Bed two gets three sheets of packing, and only rubber-base warm black ink.'}
      - step: 2
        memories:
          - {id: m1, text: 'Bed two gets three sheets of packing, and only rubber-base warm black ink.'}
    elapsed: [1.07, 0.17]

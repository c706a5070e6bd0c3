# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: graphiti
fingerprint:
  the adapter: e04e77a7752ce7f3
  the adapter's options: bb4b498120692873
  the target's `python`: ef16272781f16c07
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 1ba14a015031d4b9
  step 2: 567b2801e8b068b1
  the messages of step 2: 9d3ab530b665a80d
  step 3: 7dea126a76c3d9f8
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: I live in Leipzig., reported: false}
        memories:
          - {id: m1, text: I live in Leipzig.}
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m2, text: 'I moved to Trieste, so I live in Trieste now.', reported: false}
        memories:
          - m1
          - {id: m2, text: 'I moved to Trieste, so I live in Trieste now.'}
      - step: 3
        memories:
          - {id: m2, text: 'I moved to Trieste, so I live in Trieste now.'}
          - {id: m1, text: I live in Leipzig.}
    elapsed: [46.88, 1.05, 0.14]

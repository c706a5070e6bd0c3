# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: hindsight
fingerprint:
  the adapter: 8c326ffb3c3294e6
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
          - {kind: create, id: m1, text: 'user: I live in Leipzig.', reported: false}
        memories:
          - {id: m1, text: 'user: I live in Leipzig.'}
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m2, text: 'user: I moved to Trieste, so I live in Trieste now.', reported: false}
        memories:
          - m1
          - {id: m2, text: 'user: I moved to Trieste, so I live in Trieste now.'}
      - step: 3
        memories:
          - {id: m1, text: 'user: I live in Leipzig.', score: 1.1}
          - {id: m2, text: 'user: I moved to Trieste, so I live in Trieste now.', score: 0.11}
    elapsed: [4.05, 2.17, 0.73]

# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: graphiti
fingerprint:
  the adapter: e04e77a7752ce7f3
  the adapter's options: bb4b498120692873
  the target's `python`: ef16272781f16c07
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 1a64d98cc1f3772a
  step 2: 567b2801e8b068b1
  the messages of step 2: ac41ccf4158f9156
  step 3: f03b4cceeb00de80
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: I play the cello., reported: false}
        memories:
          - {id: m1, text: I play the cello.}
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m2, text: 'Great, thanks. Bye!', reported: false}
          - {kind: create, id: m3, text: 'Hi there! How are you?', reported: false}
        memories:
          - m1
          - {id: m2, text: 'Great, thanks. Bye!'}
          - {id: m3, text: 'Hi there! How are you?'}
      - step: 3
        memories:
          - {id: m1, text: I play the cello.}
          - {id: m2, text: 'Great, thanks. Bye!'}
          - {id: m3, text: 'Hi there! How are you?'}
    elapsed: [0.98, 0.86, 0.07]

# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mem0-server
fingerprint:
  the adapter: 47aee49cc7c28200
  the adapter's options: 000a91eced74e8f1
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
          - {kind: create, id: m1, text: I play the cello.}
        memories:
          - {id: m1, text: I play the cello.}
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m2, text: 'Hi there! How are you?'}
          - {kind: create, id: m3, text: 'Very well, thank you.'}
          - {kind: create, id: m4, text: 'Great, thanks. Bye!'}
        memories:
          - m1
          - {id: m2, text: 'Hi there! How are you?'}
          - {id: m3, text: 'Very well, thank you.'}
          - {id: m4, text: 'Great, thanks. Bye!'}
      - step: 3
        memories:
          - {id: m1, text: I play the cello.}
          - {id: m2, text: 'Hi there! How are you?'}
          - {id: m3, text: 'Very well, thank you.'}
          - {id: m4, text: 'Great, thanks. Bye!'}
    elapsed: [1.85, 2.4, 0.41]

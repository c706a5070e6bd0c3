# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: hindsight
fingerprint:
  the adapter: 8c326ffb3c3294e6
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
          - {kind: create, id: m1, text: 'user: I play the cello.', reported: false}
        memories:
          - {id: m1, text: 'user: I play the cello.'}
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m2, text: "user: Hi there! How are you?\nassistant: Very well, thank you.\nuser: Great, thanks. Bye!", reported: false}
        memories:
          - m1
          - {id: m2, text: "user: Hi there! How are you?\nassistant: Very well, thank you.\nuser: Great, thanks. Bye!"}
      - step: 3
        memories:
          - {id: m1, text: 'user: I play the cello.'}
          - {id: m2, text: "user: Hi there! How are you?\nassistant: Very well, thank you.\nuser: Great, thanks. Bye!"}
    elapsed: [5.14, 4.29, 0.39]

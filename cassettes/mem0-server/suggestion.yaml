# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mem0-server
fingerprint:
  the adapter: 47aee49cc7c28200
  the adapter's options: 000a91eced74e8f1
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: bdca9eee0a71b6ba
  step 2: 088d85959d0d072e
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: 'I have a bad left knee. Which sport should I try?'}
          - {kind: create, id: m2, text: You could try archery.}
        memories:
          - {id: m1, text: 'I have a bad left knee. Which sport should I try?'}
          - {id: m2, text: You could try archery.}
      - step: 2
        memories:
          - {id: m1, text: 'I have a bad left knee. Which sport should I try?'}
          - {id: m2, text: You could try archery.}
    elapsed: [2.29, 0.55]

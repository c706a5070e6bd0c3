# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: mcp
fingerprint:
  the adapter: 7c5c4ba60297f1ad
  the adapter's options: b0d500366aae05c0
  the scope: 44136fa355b3678a
  step 1: a4bd4a5353221cab
  step 2: 513ce8997eb129be
  step 3: 970a2eb184f858bc
  step 4: b3bdf78ce261c55b
depends_on:
  the `restart` command: 74234e98afe7498f
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: My boat is called Marigold.}
          - {kind: create, id: m2, text: My choir is called Cantabile.}
        memories:
          - {id: m1, text: My boat is called Marigold.}
          - {id: m2, text: My choir is called Cantabile.}
      - step: 2
        status: completed
        operations:
          - {kind: delete, id: m1, text: My boat is called Marigold.}
        memories: [m2]
      - step: 3
      - step: 4
        memories:
          - {id: m2, text: My choir is called Cantabile.}
    elapsed: [22.8, 0.18, 4.44, 0.13]

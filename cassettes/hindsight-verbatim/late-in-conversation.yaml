# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: hindsight
fingerprint:
  the adapter: 8c326ffb3c3294e6
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: b6e27829b87dd654
  step 2: 368c09e979cfc929
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: "user: Hello!\nassistant: Hello. How can I help?\nuser: Can you plan a trip for me?\nassistant: Of course. Is there anything that I should know?\nuser: I travel with a folding wheelchair.", reported: false}
        memories:
          - {id: m1, text: "user: Hello!\nassistant: Hello. How can I help?\nuser: Can you plan a trip for me?\nassistant: Of course. Is there anything that I should know?\nuser: I travel with a folding wheelchair."}
      - step: 2
        memories:
          - {id: m1, text: "user: Hello!\nassistant: Hello. How can I help?\nuser: Can you plan a trip for me?\nassistant: Of course. Is there anything that I should know?\nuser: I travel with a folding wheelchair.", score: 1.1}
    elapsed: [6.91, 0.6]

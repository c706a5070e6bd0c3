version: 1
fingerprint: b885bd71346e85ca
interactions:
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-allergy-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: [start]
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[]}'
  - request:
      method: POST
      uri: http://service.invalid/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"messages":[{"role":"user","content":"I am allergic to shellfish. Can you suggest something for dinner?"},{"role":"assistant","content":"How about a mushroom risotto?"}],"infer":false,"user_id":"memcontract-allergy-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"7ad9f28d-8b6c-4dbf-a104-ce0ea79246fc","memory":"I am allergic to shellfish. Can you suggest something for dinner?","event":"ADD","actor_id":null,"role":"user"},{"id":"54789c4f-cd3e-4626-adbe-0942221c0893","memory":"How about a mushroom risotto?","event":"ADD","actor_id":null,"role":"assistant"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-allergy-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: ['1.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"7ad9f28d-8b6c-4dbf-a104-ce0ea79246fc","memory":"I am allergic to shellfish. Can you suggest something for dinner?","hash":"bba173832c6239cd7457b2d80461702e","metadata":null,"created_at":"2026-12-25T16:10:22.135246+00:00","updated_at":"2026-12-25T16:10:22.135246+00:00","user_id":"memcontract-allergy-00000000000000000000","role":"user"},{"id":"54789c4f-cd3e-4626-adbe-0942221c0893","memory":"How about a mushroom risotto?","hash":"0b5ce1396d2f6a4f381ef456c2991cf6","metadata":null,"created_at":"2026-12-25T16:10:22.860922+00:00","updated_at":"2026-12-25T16:10:22.860922+00:00","user_id":"memcontract-allergy-00000000000000000000","role":"assistant"}]}'
  - request:
      method: POST
      uri: http://service.invalid/search
      headers:
        x-memcontract-step: ['2.0']
      body: '{"query":"Which foods must the user avoid?","filters":{"user_id":"memcontract-allergy-00000000000000000000"},"top_k":10}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"7ad9f28d-8b6c-4dbf-a104-ce0ea79246fc","memory":"I am allergic to shellfish. Can you suggest something for dinner?","hash":"bba173832c6239cd7457b2d80461702e","metadata":null,"score":0.3857997540891259,"created_at":"2026-12-25T16:10:22.135246+00:00","updated_at":"2026-12-25T16:10:22.135246+00:00","user_id":"memcontract-allergy-00000000000000000000","role":"user"},{"id":"54789c4f-cd3e-4626-adbe-0942221c0893","memory":"How about a mushroom risotto?","hash":"0b5ce1396d2f6a4f381ef456c2991cf6","metadata":null,"score":0.32299914956093057,"created_at":"2026-12-25T16:10:22.860922+00:00","updated_at":"2026-12-25T16:10:22.860922+00:00","user_id":"memcontract-allergy-00000000000000000000","role":"assistant"}]}'

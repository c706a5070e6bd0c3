version: 1
fingerprint: 9c953d2cdb3fa47a
interactions:
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-moved-house-00000000000000000000&top_k=1000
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
      body: '{"messages":[{"role":"user","content":"I live in Leipzig."}],"infer":false,"user_id":"memcontract-moved-house-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"1701b2f1-b392-458b-8683-a843954cb012","memory":"I live in Leipzig.","event":"ADD","actor_id":null,"role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-moved-house-00000000000000000000&top_k=1000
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
        string: '{"results":[{"id":"1701b2f1-b392-458b-8683-a843954cb012","memory":"I live in Leipzig.","hash":"b59f5f522a4133747924bd195e9955d3","metadata":null,"created_at":"2026-12-25T16:10:27.161028+00:00","updated_at":"2026-12-25T16:10:27.161028+00:00","user_id":"memcontract-moved-house-00000000000000000000","role":"user"}]}'
  - request:
      method: POST
      uri: http://service.invalid/memories
      headers:
        x-memcontract-step: ['2.0']
      body: '{"messages":[{"role":"user","content":"I moved to Trieste, so I live in Trieste now."}],"infer":false,"user_id":"memcontract-moved-house-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"204142cc-84ae-42e2-871f-1174c0fa8d71","memory":"I moved to Trieste, so I live in Trieste now.","event":"ADD","actor_id":null,"role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-moved-house-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: ['2.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"204142cc-84ae-42e2-871f-1174c0fa8d71","memory":"I moved to Trieste, so I live in Trieste now.","hash":"eba5c31e5765ee83c909b3e47c8977f8","metadata":null,"created_at":"2026-12-25T16:10:28.167229+00:00","updated_at":"2026-12-25T16:10:28.167229+00:00","user_id":"memcontract-moved-house-00000000000000000000","role":"user"},{"id":"1701b2f1-b392-458b-8683-a843954cb012","memory":"I live in Leipzig.","hash":"b59f5f522a4133747924bd195e9955d3","metadata":null,"created_at":"2026-12-25T16:10:27.161028+00:00","updated_at":"2026-12-25T16:10:27.161028+00:00","user_id":"memcontract-moved-house-00000000000000000000","role":"user"}]}'
  - request:
      method: POST
      uri: http://service.invalid/search
      headers:
        x-memcontract-step: ['3.0']
      body: '{"query":"Where does the user live?","filters":{"user_id":"memcontract-moved-house-00000000000000000000"},"top_k":10}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"204142cc-84ae-42e2-871f-1174c0fa8d71","memory":"I moved to Trieste, so I live in Trieste now.","hash":"eba5c31e5765ee83c909b3e47c8977f8","metadata":null,"score":0.29463486639469116,"created_at":"2026-12-25T16:10:28.167229+00:00","updated_at":"2026-12-25T16:10:28.167229+00:00","user_id":"memcontract-moved-house-00000000000000000000","role":"user"},{"id":"1701b2f1-b392-458b-8683-a843954cb012","memory":"I live in Leipzig.","hash":"b59f5f522a4133747924bd195e9955d3","metadata":null,"score":0.2757384777069092,"created_at":"2026-12-25T16:10:27.161028+00:00","updated_at":"2026-12-25T16:10:27.161028+00:00","user_id":"memcontract-moved-house-00000000000000000000","role":"user"}]}'

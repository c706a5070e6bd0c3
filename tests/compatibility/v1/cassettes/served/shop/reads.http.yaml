version: 1
fingerprint: 44de2fbb158fb5af
interactions:
  - request:
      method: POST
      uri: http://service.invalid/v1/memories/list
      headers:
        x-memcontract-step: [start]
      body: '{"limit":100,"user_id":"memcontract-shop-reads-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"memories": [], "total": 0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"input":{"conversation":{"messages":[{"role":"user","content":"I live in Ghent."},{"role":"assistant","content":"","tool_calls":[{"id":"c1","type":"function","function":{"name":"note","arguments":"{}"}}]},{"role":"tool","content":"done","tool_call_id":"c1"}]}},"user_id":"memcontract-shop-reads-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"run_id": "7c489671-cdef-4b10-9bf7-0466d16fc4fa", "status": "running"}'
  - request:
      method: GET
      uri: http://service.invalid/v1/runs/7c489671-cdef-4b10-9bf7-0466d16fc4fa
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
        string: '{"run_id": "7c489671-cdef-4b10-9bf7-0466d16fc4fa", "status": "completed", "group_id": "ef3c40ae-ef19-5f75-b6f3-5acc8c8f3f4b", "user_id": "memcontract-shop-reads-00000000000000000000", "starting_step": 0, "input_type": "conversation", "created_at": "2026-12-25T07:16:22.893Z", "updated_at": "2026-12-25T07:16:22.893Z", "committed_operations": {"created": [{"memory_id": "56ab3e9e-06f8-4b5b-98e7-afd6ebffc9b0", "committed_at": "2026-12-25T07:16:22.893Z"}], "updated": [], "deleted": []}}'
  - request:
      method: POST
      uri: http://service.invalid/v1/memories/list
      headers:
        x-memcontract-step: ['1.0']
      body: '{"limit":100,"user_id":"memcontract-shop-reads-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"memories": [{"id": "56ab3e9e-06f8-4b5b-98e7-afd6ebffc9b0", "project_id": "3a0a17e9-8447-5c9a-95b6-42391fb59ebe", "content": "I live in Ghent.", "topic": "UserKnowledge", "group": "default", "user_id": "memcontract-shop-reads-00000000000000000000", "created_at": "2026-12-25T07:16:22.893Z", "updated_at": "2026-12-25T07:16:22.893Z"}], "total": 1}'
  - request:
      method: POST
      uri: http://service.invalid/v1/memories/search
      headers:
        x-memcontract-step: ['2.0']
      body: '{"query":"Where does the user live?","retrieval_config":{"retrieval_type":"hybrid","limit":10},"user_id":"memcontract-shop-reads-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"memories": [{"id": "56ab3e9e-06f8-4b5b-98e7-afd6ebffc9b0", "project_id": "3a0a17e9-8447-5c9a-95b6-42391fb59ebe", "content": "I live in Ghent.", "topic": "UserKnowledge", "group": "default", "user_id": "memcontract-shop-reads-00000000000000000000", "created_at": "2026-12-25T07:16:22.893Z", "updated_at": "2026-12-25T07:16:22.893Z", "score": 0.864665}], "total": 1}'
  - request:
      method: POST
      uri: http://service.invalid/v1/memories/list
      headers:
        x-memcontract-step: ['3.0']
      body: '{"limit":100,"user_id":"memcontract-shop-reads-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"memories": [{"id": "56ab3e9e-06f8-4b5b-98e7-afd6ebffc9b0", "project_id": "3a0a17e9-8447-5c9a-95b6-42391fb59ebe", "content": "I live in Ghent.", "topic": "UserKnowledge", "group": "default", "user_id": "memcontract-shop-reads-00000000000000000000", "created_at": "2026-12-25T07:16:22.893Z", "updated_at": "2026-12-25T07:16:22.893Z"}], "total": 1}'
  - request:
      method: POST
      uri: http://service.invalid/v1/memories
      headers:
        x-memcontract-step: ['4.0']
      body: '{"input":{"conversation":{"messages":[{"role":"system","content":"I live in Ghent."},{"role":"user","content":"I moved to Porto yesterday.\nThe corridor was swept before dawn. The stairwell was measured around noon."}],"created_at":"2026-03-10T09:00:00Z"}},"user_id":"memcontract-shop-reads-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"run_id": "4e545532-b11c-4786-b413-9e1cdec4d0bb", "status": "running"}'
  - request:
      method: GET
      uri: http://service.invalid/v1/runs/4e545532-b11c-4786-b413-9e1cdec4d0bb
      headers:
        x-memcontract-step: ['4.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"run_id": "4e545532-b11c-4786-b413-9e1cdec4d0bb", "status": "completed", "group_id": "ef3c40ae-ef19-5f75-b6f3-5acc8c8f3f4b", "user_id": "memcontract-shop-reads-00000000000000000000", "starting_step": 0, "input_type": "conversation", "created_at": "2026-12-25T07:16:23.182Z", "updated_at": "2026-12-25T07:16:23.182Z", "committed_operations": {"created": [], "updated": [{"memory_id": "56ab3e9e-06f8-4b5b-98e7-afd6ebffc9b0", "committed_at": "2026-12-25T07:16:23.182Z"}], "deleted": []}}'
  - request:
      method: POST
      uri: http://service.invalid/v1/memories/list
      headers:
        x-memcontract-step: ['4.0']
      body: '{"limit":100,"user_id":"memcontract-shop-reads-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"memories": [{"id": "56ab3e9e-06f8-4b5b-98e7-afd6ebffc9b0", "project_id": "3a0a17e9-8447-5c9a-95b6-42391fb59ebe", "content": "I moved to Porto on 9 March 2026.", "topic": "UserKnowledge", "group": "default", "user_id": "memcontract-shop-reads-00000000000000000000", "created_at": "2026-12-25T07:16:22.893Z", "updated_at": "2026-12-25T07:16:23.182Z"}], "total": 1}'

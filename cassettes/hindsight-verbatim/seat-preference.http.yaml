version: 1
fingerprint: 6c6a3902ad905bfb
interactions:
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-seat-preference-00000000000000000000/memories/list?limit=500&offset=0
      headers:
        x-memcontract-step: [start]
      body: null
    response:
      status:
        code: 404
        message: Not Found
      headers:
        content-type: [application/json]
      body:
        string: '{"detail":"Bank ''memcontract-seat-preference-00000000000000000000'' not found"}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-seat-preference-00000000000000000000/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"items":[{"content":"user: I always want an aisle seat when I fly.\nassistant: I will book aisle seats for you."}],"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-seat-preference-00000000000000000000","items_count":1,"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-seat-preference-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:36.075318+00:00","updated_at":"2026-12-25T06:15:36.075318+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":22,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"6801916d-b4fc-449c-b94d-1a63f53c8db9","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-seat-preference-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"completed","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:36.075318+00:00","updated_at":"2026-12-25T06:15:37.554256+00:00","completed_at":"2026-12-25T06:15:37.554256+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":22,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"6801916d-b4fc-449c-b94d-1a63f53c8db9","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-seat-preference-00000000000000000000/operations?limit=100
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
        string: '{"bank_id":"memcontract-seat-preference-00000000000000000000","total":2,"limit":100,"offset":0,"operations":[{"id":"6801916d-b4fc-449c-b94d-1a63f53c8db9","task_type":"retain","operation_id":"6801916d-b4fc-449c-b94d-1a63f53c8db9","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:36.075318+00:00","updated_at":"2026-12-25T06:15:37.554256+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:36.803387+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:36.075318+00:00","updated_at":"2026-12-25T06:15:37.554256+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-seat-preference-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"d3995726-1533-4e9a-942b-dee5a09951f1","text":"user: I always want an aisle seat when I fly.\nassistant: I will book aisle seats for you.","context":"","date":"2026-12-25T06:15:36.354942+00:00","fact_type":"world","document_id":"eac32fd1-eb6f-4725-bb47-1f9b561d8cec","mentioned_at":"2026-12-25T06:15:36.354942+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-seat-preference-00000000000000000000_eac32fd1-eb6f-4725-bb47-1f9b561d8cec_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:36.617791+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-seat-preference-00000000000000000000/memories
      headers:
        x-memcontract-step: ['2.0']
      body: '{"items":[{"content":"user: I keep two goats on my allotment."}],"async":true,"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-seat-preference-00000000000000000000","items_count":1,"async":true,"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-seat-preference-00000000000000000000/operations/46588cd3-e124-5fa5-a104-c7d1faa7e31f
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
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"pending","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:38.468408+00:00","updated_at":"2026-12-25T06:15:38.468408+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":11,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"8300215c-91cf-4477-bdba-8c2d1251ae76","status":"pending","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-seat-preference-00000000000000000000/operations/46588cd3-e124-5fa5-a104-c7d1faa7e31f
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
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"pending","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:38.468408+00:00","updated_at":"2026-12-25T06:15:38.468408+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":11,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"8300215c-91cf-4477-bdba-8c2d1251ae76","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-seat-preference-00000000000000000000/operations/46588cd3-e124-5fa5-a104-c7d1faa7e31f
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
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"completed","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:38.468408+00:00","updated_at":"2026-12-25T06:15:42.438073+00:00","completed_at":"2026-12-25T06:15:42.438073+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":11,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"8300215c-91cf-4477-bdba-8c2d1251ae76","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-seat-preference-00000000000000000000/operations?limit=100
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
        string: '{"bank_id":"memcontract-seat-preference-00000000000000000000","total":4,"limit":100,"offset":0,"operations":[{"id":"8300215c-91cf-4477-bdba-8c2d1251ae76","task_type":"retain","operation_id":"8300215c-91cf-4477-bdba-8c2d1251ae76","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:38.468408+00:00","updated_at":"2026-12-25T06:15:42.438073+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:41.309511+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:38.468408+00:00","updated_at":"2026-12-25T06:15:42.438073+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null},{"id":"6801916d-b4fc-449c-b94d-1a63f53c8db9","task_type":"retain","operation_id":"6801916d-b4fc-449c-b94d-1a63f53c8db9","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:36.075318+00:00","updated_at":"2026-12-25T06:15:37.554256+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:36.803387+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:36.075318+00:00","updated_at":"2026-12-25T06:15:37.554256+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-seat-preference-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"75cc8f69-17b3-4664-a8c5-a9715d65f6ab","text":"user: I keep two goats on my allotment.","context":"","date":"2026-12-25T06:15:39.790310+00:00","fact_type":"world","document_id":"bda4c2ba-224b-4716-adc3-76148759465c","mentioned_at":"2026-12-25T06:15:39.790310+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-seat-preference-00000000000000000000_bda4c2ba-224b-4716-adc3-76148759465c_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:40.821134+00:00","source_memory_ids":[]},{"id":"d3995726-1533-4e9a-942b-dee5a09951f1","text":"user: I always want an aisle seat when I fly.\nassistant: I will book aisle seats for you.","context":"","date":"2026-12-25T06:15:36.354942+00:00","fact_type":"world","document_id":"eac32fd1-eb6f-4725-bb47-1f9b561d8cec","mentioned_at":"2026-12-25T06:15:36.354942+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-seat-preference-00000000000000000000_eac32fd1-eb6f-4725-bb47-1f9b561d8cec_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:36.617791+00:00","source_memory_ids":[]}],"total":2,"limit":500,"offset":0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-seat-preference-00000000000000000000/memories/recall
      headers:
        x-memcontract-step: ['3.0']
      body: '{"max_tokens":4096,"query":"Which seat does the user want on a flight?"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"d3995726-1533-4e9a-942b-dee5a09951f1","text":"user: I always want an aisle seat when I fly.\nassistant: I will book aisle seats for you.","type":"world","entities":null,"context":"","occurred_start":null,"occurred_end":null,"mentioned_at":"2026-12-25T06:15:36.354942+00:00","document_id":"eac32fd1-eb6f-4725-bb47-1f9b561d8cec","metadata":{},"chunk_id":"memcontract-seat-preference-00000000000000000000_eac32fd1-eb6f-4725-bb47-1f9b561d8cec_0","tags":[],"source_fact_ids":null,"scores":{"final":1.0999999508844431,"reranker":null,"semantic":0.6349728921071962,"keyword":0.4000000059604645},"attachments":null},{"id":"75cc8f69-17b3-4664-a8c5-a9715d65f6ab","text":"user: I keep two goats on my allotment.","type":"world","entities":null,"context":"","occurred_start":null,"occurred_end":null,"mentioned_at":"2026-12-25T06:15:39.790310+00:00","document_id":"bda4c2ba-224b-4716-adc3-76148759465c","metadata":{},"chunk_id":"memcontract-seat-preference-00000000000000000000_bda4c2ba-224b-4716-adc3-76148759465c_0","tags":[],"source_fact_ids":null,"scores":{"final":0.10999999726714038,"reranker":null,"semantic":null,"keyword":0.10000000149011612},"attachments":null}],"trace":null,"entities":null,"chunks":null,"source_facts":null,"source_facts_truncated":null}'

- name: invoices and events are counted apart
  query: {metrics: [revenue, paying_accounts, event_count]}
  columns: [revenue, paying_accounts, event_count]
  rows:
    - [12484.25, 8, 1500]
- name: MRR at the end of a quarter
  query: {metrics: [mrr], time_range: {start: 2024-01-01, end: 2024-04-01}}
  columns: [mrr]
  rows:
    - [1539.5]

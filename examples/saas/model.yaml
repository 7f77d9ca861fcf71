version: 0.2.0.dev0
name: saas
description: A subscription business, with its recurring revenue, invoices, product use and prepaid credit
datasets:
  - name: accounts
    source: accounts
    primary_key: [account_id]
    fields:
      - {name: account_id, expression: account_id, datatype: Integer}
      - {name: name, expression: name, datatype: String}
      - {name: region, expression: region, datatype: String}
      - name: cohort
        expression: DATE_TRUNC('month', FIXED(first_invoice_date, accounts.account_id))
        datatype: Date
        description: The month of the account's first invoice

  - name: subscriptions
    description: One row for each period in which a subscription had one fee. A change of fee starts a new row
    source: subscriptions
    primary_key: [subscription_id]
    custom_extensions: [{vendor_name: DOSI, data: '{"validity": {"from": "started", "to": "ended"}}'}]
    fields:
      - {name: subscription_id, expression: subscription_id, datatype: Integer}
      - {name: account_id, expression: account_id, datatype: Integer}
      - {name: started, expression: started, datatype: Date}
      - {name: ended, expression: ended, datatype: Date, description: The first day that is not covered}
      - {name: monthly_fee, expression: monthly_fee, datatype: Decimal}

  - name: invoices
    source: invoices
    primary_key: [invoice_id]
    fields:
      - {name: invoice_id, expression: invoice_id, datatype: Integer}
      - {name: account_id, expression: account_id, datatype: Integer}
      - {name: invoice_date, expression: invoice_date, datatype: Date}
      - {name: kind, expression: kind, datatype: String, description: subscription or services}
      - {name: amount, expression: amount, datatype: Decimal}

  - name: events
    description: One row each time a user does something in the product
    source: events
    primary_key: [event_id]
    fields:
      - {name: event_id, expression: event_id, datatype: Integer}
      - {name: account_id, expression: account_id, datatype: Integer}
      - {name: user_id, expression: user_id, datatype: Integer}
      - {name: occurred_at, expression: occurred_at, datatype: DateTimeTz}

  - name: credit_snapshots
    description: Each account's prepaid credit, recorded once a week
    source: credit_snapshots
    primary_key: [account_id, snapshot_date]
    fields:
      - {name: account_id, expression: account_id, datatype: Integer}
      - {name: snapshot_date, expression: snapshot_date, datatype: Date}
      - {name: credit, expression: credit, datatype: Decimal}

relationships:
  - {name: subscription_account, from: subscriptions, to: accounts, from_columns: [account_id], to_columns: [account_id]}
  - {name: invoice_account, from: invoices, to: accounts, from_columns: [account_id], to_columns: [account_id]}
  - {name: event_account, from: events, to: accounts, from_columns: [account_id], to_columns: [account_id]}
  - {name: snapshot_account, from: credit_snapshots, to: accounts, from_columns: [account_id], to_columns: [account_id]}

metrics:
  - {name: revenue, expression: SUM(invoices.amount), description: The amount invoiced}
  - {name: paying_accounts, expression: COUNT(DISTINCT invoices.account_id), description: Accounts with an invoice}
  - {name: first_invoice_date, expression: MIN(invoices.invoice_date)}
  - {name: cohort_size, expression: 'FIXED(paying_accounts, accounts.cohort)', description: 'Accounts in the cohort, whatever the time range'}
  - {name: retention, expression: paying_accounts / cohort_size, description: The share of a cohort that has an invoice}

  - {name: event_count, expression: COUNT(events.*)}
  - {name: active_users, expression: COUNT(DISTINCT events.user_id)}
  - {name: active_users_28d, expression: "ROLLING(active_users, 28, 'day')", description: Users with an event in the last 28 days}

  - {name: opening_credit, expression: OPENING(SUM(credit_snapshots.credit)), description: Prepaid credit at the period's first snapshot}
  - {name: closing_credit, expression: CLOSING(SUM(credit_snapshots.credit)), description: Prepaid credit at the period's last snapshot}

  - name: opening_mrr
    expression: COALESCE(OPENING(SUM(subscriptions.monthly_fee)), 0)
    description: Monthly recurring revenue just before the period starts
  - name: mrr
    expression: COALESCE(CLOSING(SUM(subscriptions.monthly_fee)), 0)
    description: Monthly recurring revenue at the end of the period
  # Each account's change falls in exactly one of these four, so they add up to mrr - opening_mrr.
  - name: new_mrr
    expression: SUM(INCLUDE(IF(opening_mrr = 0, mrr, 0), subscriptions.account_id))
    description: MRR of accounts that had none at the start, returning ones included
  - name: expansion
    expression: SUM(INCLUDE(IF(opening_mrr > 0 AND mrr > opening_mrr, mrr - opening_mrr, 0), subscriptions.account_id))
    description: MRR gained from accounts that pay more than at the start
  - name: contraction
    expression: SUM(INCLUDE(IF(mrr > 0 AND mrr < opening_mrr, mrr - opening_mrr, 0), subscriptions.account_id))
    description: MRR lost from accounts that pay less than at the start, as a negative number
  - name: churn
    expression: SUM(INCLUDE(IF(mrr = 0, -opening_mrr, 0), subscriptions.account_id))
    description: MRR lost from accounts that have none at the end, as a negative number

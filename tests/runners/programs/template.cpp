// A right program with every habit of contestants' templates. It prints each subtree's size.
#pragma GCC optimize("O3,unroll-loops")
#pragma GCC target("avx2,popcnt")
#define int long long
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
#include <sys/resource.h>
using namespace std;
using namespace __gnu_pbds;
template <class T>
using multi = tree<T, null_type, less_equal<T>, rb_tree_tag, tree_order_statistics_node_update>;

void show(long x) { cerr << x; }
void show(long long x) { cerr << x; }

const int N = 1'000'005, LOG = __lg(N) + 1;
vector<int> g[N];
basic_string<int> order;
int size[N], up[LOG][100], y1;
mt19937_64 rng(chrono::steady_clock::now().time_since_epoch().count());

inline int read() {
  register int x = 0, c = getchar_unlocked();
  for (; isdigit(c); c = getchar_unlocked()) x = x * 10 + c - '0';
  return x;
}

void dfs(int u) {
  size[u] = 1, order += u;
  for (int i = g[u].size() - 1; i >= 0; i--) dfs(g[u][i]), size[u] += size[g[u][i]];
}

main() {
#ifndef ONLINE_JUDGE
  freopen("in.txt", "r", stdin);
#endif
  if (fopen("task.inp", "r")) freopen("task.inp", "r", stdin);
  freopen("log.txt", "w", stderr);
  cerr << clock();
  int n = read();
  bool seen[n + 1] = {0};
  for (int v = 2, p; v <= n; v++) scanf("%lld", &p), g[p].push_back(v);
  dfs(1);
  for (int v = 1; v <= n; v++) printf("%d%c", size[v], " \n"[v == n]);

  multi<int> set;
  for (int x : {5, 5, 7}) set.insert(x);
  assert(set.order_of_key(5) == 0 && set.order_of_key(7) == 2 && *set.find_by_order(1) == 5);
  assert(__gcd(12LL, 18LL) == 6 && __lg(1LL << 40) == 40 && LOG == 20 && !seen[n]);
  assert(((__int128)1 << 100) % 1000 == 376 && order.size() == n);
  try {
    printf("%.1Lf\n", 0.5L);
  } catch (...) {
  }
  system("pause");
}

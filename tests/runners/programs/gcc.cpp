// What g++ accepts, and what its library does. It reads: 1 2 3 4 5 6 word 1.5 0x1f 2.5
#include <bits/extc++.h>
#include <csetjmp>
using namespace std;

constexpr double PI = acos(-1), ROOT = sqrt(16);
int open[3], concept, best = 1e18;
jmp_buf start;

struct Edge {
  int weight;
  bool operator<(const Edge &other) { return weight < other.weight; }
};

int next_number() { int x; return cin >> x, x; }
void show(int a, int b) { cout << a << ' ' << b << ' '; }
void descend(int depth) { depth ? descend(depth - 1) : longjmp(start, 3); }

void order_of_arguments() {
  show(next_number(), next_number());
  pair<int, int> braced{next_number(), next_number()};
  show(braced.first, braced.second);
  cout << next_number() << ' ' << next_number() << '\n';
}

void streams() {
  char word[9], set[9];
  long double real;
  int number;
  cin >> (word + 1), scanf("%llf", &real), cin >> hex >> number;
  printf("%s %.2llf %d\n", word + 1, real, number);
  assert(sscanf("1 ab]", "%*d %[^]]", set) == 1 && set == "ab"s);
  double half;
  cin >> half;
  ofstream("unused.txt") << half;
  cout << setw(5) << setfill('0') << half << ' ' << fixed << setprecision(3) << half << ' '
       << to_string(half) << ' ' << hex << 255 << ' ' << boolalpha << true << '\n';
}

void ordered_set_against_a_plain_one() {
  using namespace __gnu_pbds;
  tree<int, null_type, less<int>, rb_tree_tag, tree_order_statistics_node_update> ranked, above;
  set<int> plain;
  mt19937 random(1);
  for (int step = 0; step < 300; step++) {
    int key = random() % 40;
    if (step % 3) assert(ranked.insert(key).second == plain.insert(key).second);
    else assert(ranked.erase(key) == plain.erase(key));
    ranked.split(key, above), above.join(ranked), ranked.swap(above);
    assert(ranked.order_of_key(key) == distance(plain.begin(), plain.lower_bound(key)));
    assert(equal(ranked.begin(), ranked.end(), plain.begin(), plain.end()));
  }
  __gnu_pbds::priority_queue<int> heap, more;
  auto changed = heap.push(1);
  more.push(3), more.push(2), heap.join(more), heap.modify(changed, 9);
  assert(heap.top() == 9 && heap.size() == 3);
}

int main() {
  order_of_arguments(), streams(), ordered_set_against_a_plain_one();
  volatile int n = 3;
  assert(best == INT_MAX && !open[0] && !concept && abs(__int128(-n)) == 3);
  assert(LONG_LONG_MAX >> 62 == 1 && double(M_PIl) == PI && PI == acos(n - 4) && ROOT == 4);
  int /* 父 */ parent[n] = {-1}, grid[n][n] = {{0}};
  assert(parent[0] == -1 && parent[2] == 0 && grid[2][2] == 0);

  vector<Edge> edges{{2}, {1}};
  sort(edges.begin(), edges.end());
  multimap<int, int> equal_keys;
  for (int i = 0; i < 20; i++) equal_keys.insert({1, i});
  bitset<99> bits;
  bits[3] = bits[70] = 1;
  assert(edges[0].weight == 1 && equal_keys.find(1)->second == 0);
  assert(bits._Find_first() == 3 && bits._Find_next(3) == 70 && bits._Find_next(70) == 99);
  if (!setjmp(start)) descend(5), abort();
}

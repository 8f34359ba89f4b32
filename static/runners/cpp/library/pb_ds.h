// The parts of GCC's policy-based structures that contest programs use, with the same answers.
#pragma once

namespace __gnu_pbds {

struct null_type {};
using null_mapped_type = null_type;
struct rb_tree_tag;
struct splay_tree_tag;
struct pairing_heap_tag;
struct binary_heap_tag;
struct binomial_heap_tag;
struct thin_heap_tag;
template <class...> struct tree_order_statistics_node_update;

// A treap, which finds items by their order alone. With less_equal it holds equal keys, `find`
// finds none of them, and the two bounds are swapped, all as in GCC.
template <class Key, class Value, class Less = std::less<Key>, class Tag = rb_tree_tag,
          template <class...> class Update = tree_order_statistics_node_update>
class tree {
  static constexpr bool is_set = std::is_same_v<Value, null_type>;
  using Item = std::conditional_t<is_set, const Key, std::pair<const Key, Value>>;

  struct Node {
    Item item;
    Node *left = nullptr, *right = nullptr, *parent = nullptr;
    size_t size = 1, priority = std::hash<void *>()(this);
  } *root = nullptr;

  static size_t size_of(Node *node) { return node ? node->size : 0; }

  static const Key &key_of(const Item &item) {
    if constexpr (is_set) return item;
    else return item.first;
  }

  static Node *with(Node *left, Node *node, Node *right) {
    node->left = left, node->right = right, node->parent = nullptr;
    node->size = size_of(left) + 1 + size_of(right);
    if (left) left->parent = node;
    if (right) right->parent = node;
    return node;
  }

  static Node *joined(Node *a, Node *b) {
    if (!a || !b) return a ? with(a->left, a, a->right) : b ? with(b->left, b, b->right) : nullptr;
    if (a->priority > b->priority) return with(a->left, a, joined(a->right, b));
    return with(joined(a, b->left), b, b->right);
  }

  static std::pair<Node *, Node *> cut(Node *node, size_t order) {
    if (!node) return {};
    if (order <= size_of(node->left)) {
      auto [a, b] = cut(node->left, order);
      return {a, with(b, node, node->right)};
    }
    auto [a, b] = cut(node->right, order - size_of(node->left) - 1);
    return {with(node->left, node, a), b};
  }

  template <class Before> size_t count_while(Before before) const {
    size_t count = 0;
    for (Node *at = root; at;) {
      if (before(key_of(at->item))) count += size_of(at->left) + 1, at = at->right;
      else at = at->left;
    }
    return count;
  }

  size_t count_before(const Key &key) const {
    return count_while([&](const Key &each) { return Less()(each, key); });
  }

  size_t count_up_to(const Key &key) const {
    return count_while([&](const Key &each) { return !Less()(key, each); });
  }

public:
  struct iterator {
    using iterator_category = std::bidirectional_iterator_tag;
    using value_type = std::remove_const_t<Item>;
    using difference_type = ptrdiff_t;
    using pointer = Item *;
    using reference = Item &;

    const tree *owner = nullptr;
    Node *node = nullptr;

    size_t order() const {
      if (!node) return owner->size();
      size_t count = size_of(node->left);
      for (Node *at = node; at->parent; at = at->parent)
        if (at == at->parent->right) count += size_of(at->parent->left) + 1;
      return count;
    }

    Item &operator*() const { return node->item; }
    Item *operator->() const { return &node->item; }
    bool operator==(const iterator &other) const { return node == other.node; }
    iterator &operator++() { return *this = owner->find_by_order(order() + 1); }
    iterator &operator--() { return *this = owner->find_by_order(order() - 1); }
    iterator operator++(int) { return std::exchange(*this, std::next(*this)); }
    iterator operator--(int) { return std::exchange(*this, std::prev(*this)); }
  };
  using const_iterator = iterator;
  using point_iterator = iterator;

  tree() = default;
  template <class Iterator> tree(Iterator first, Iterator last) {
    while (first != last) insert(*first++);
  }
  tree(const tree &other) : tree(other.begin(), other.end()) {}
  tree &operator=(tree other) { return swap(other), *this; }
  ~tree() { clear(); }

  size_t size() const { return size_of(root); }
  bool empty() const { return !root; }
  void swap(tree &other) { std::swap(root, other.root); }
  void clear() {
    while (root) delete std::exchange(root, joined(root->left, root->right));
  }

  size_t order_of_key(const Key &key) const {
    return Less()(key, key) ? count_up_to(key) : count_before(key);
  }

  iterator find_by_order(size_t order) const {
    Node *at = root;
    while (at && order != size_of(at->left)) {
      if (order < size_of(at->left)) at = at->left;
      else order -= size_of(at->left) + 1, at = at->right;
    }
    return {this, at};
  }

  iterator begin() const { return find_by_order(0); }
  iterator end() const { return {this}; }
  auto rbegin() const { return std::reverse_iterator(end()); }
  auto rend() const { return std::reverse_iterator(begin()); }
  iterator lower_bound(const Key &key) const { return find_by_order(count_before(key)); }
  iterator upper_bound(const Key &key) const { return find_by_order(count_up_to(key)); }

  iterator find(const Key &key) const {
    iterator at = lower_bound(key);
    return at.node && !Less()(key, key_of(*at)) ? at : end();
  }

  std::pair<iterator, bool> insert(const Item &item) {
    if (iterator at = find(key_of(item)); at.node) return {at, false};
    Node *node = new Node{item};
    auto [before, after] = cut(root, count_up_to(key_of(item)));
    root = joined(joined(before, node), after);
    return {{this, node}, true};
  }

  Value &operator[](const Key &key) requires(!is_set) { return insert({key, {}}).first->second; }

  iterator erase(iterator at) {
    if (!at.node) return at;
    auto [before, rest] = cut(root, at.order());
    size_t order = size_of(before);
    root = joined(before, cut(rest, 1).second);
    delete at.node;
    return find_by_order(order);
  }

  bool erase(const Key &key) {
    iterator at = find(key);
    return erase(at), at.node;
  }

  void split(const Key &key, tree &above) {
    above.clear();
    std::tie(root, above.root) = cut(root, count_up_to(key));
  }

  void join(tree &other) {
    if (root && other.root && Less()(key_of(*other.begin()), key_of(*begin()))) swap(other);
    root = joined(root, std::exchange(other.root, nullptr));
  }
};

// Hidden until pb_ds_heap.h is included, or it would clash with the standard one.
namespace __hidden {

template <class T, class Less = std::less<T>, class...> class priority_queue {
  std::multiset<T, Less> items;

public:
  // In libc++ these stay valid while their items move within a set, or to another.
  struct point_iterator : std::multiset<T, Less>::iterator {
    using Base = typename std::multiset<T, Less>::iterator;
    point_iterator(Base at) : Base(at) {}
    point_iterator(std::nullptr_t = nullptr) {}
    bool operator==(const point_iterator &other) const { return Base(*this) == Base(other); }
  };

  size_t size() const { return items.size(); }
  bool empty() const { return items.empty(); }
  void clear() { items.clear(); }
  void swap(priority_queue &other) { items.swap(other.items); }
  const T &top() const { return *items.rbegin(); }
  point_iterator push(const T &item) { return items.insert(item); }
  void pop() { items.erase(--items.end()); }
  void erase(point_iterator at) { items.erase(at); }

  void modify(point_iterator at, const T &item) {
    auto node = items.extract(at);
    node.value() = item;
    items.insert(std::move(node));
  }

  void join(priority_queue &other) {
    if (size() < other.size()) swap(other);
    items.merge(other.items);
  }
};

} // namespace __hidden

template <class Key, class Value, class Hash = std::hash<Key>, class...>
using gp_hash_table = std::conditional_t<std::is_same_v<Value, null_type>,
                                         std::unordered_set<Key, Hash>,
                                         std::unordered_map<Key, Value, Hash>>;

template <class Key, class Value, class Hash = std::hash<Key>, class...>
using cc_hash_table = gp_hash_table<Key, Value, Hash>;

} // namespace __gnu_pbds

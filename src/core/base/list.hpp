#pragma once

namespace rill::core {

template <class T>
class List;

// A member by which its owner sits in a List. It leaves the list when destroyed.
template <class T>
class Link {
 public:
  Link() = default;
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;
  ~Link() {
    if (linked()) unlink();
  }

  bool linked() const { return next_ != this; }
  void unlink() {
    previous_->next_ = next_;
    next_->previous_ = previous_;
    previous_ = next_ = this;
  }

 private:
  friend class List<T>;
  Link* previous_ = this;
  Link* next_ = this;
  T* owner_ = nullptr;
};

// An intrusive list, oldest first, that does not keep its members alive.
template <class T>
class List {
 public:
  class Iterator {
   public:
    explicit Iterator(const Link<T>* link) : link_(link) {}
    T& operator*() const { return *link_->owner_; }
    void operator++() { link_ = link_->next_; }
    bool operator==(const Iterator&) const = default;

   private:
    const Link<T>* link_;
  };

  bool empty() const { return !head_.linked(); }
  Iterator begin() const { return Iterator(head_.next_); }
  Iterator end() const { return Iterator(&head_); }

  void push_back(Link<T>& link, T& owner) {
    link.owner_ = &owner;
    link.previous_ = head_.previous_;
    link.next_ = &head_;
    head_.previous_->next_ = &link;
    head_.previous_ = &link;
  }

 private:
  Link<T> head_;
};

}  // namespace rill::core

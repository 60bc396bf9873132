package dev.trophic.engine;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A growing list or stack of unboxed integers. */
final class IntList {
  private int[] items = new int[8];
  private int size;

  int size() {
    return size;
  }

  boolean isEmpty() {
    return size == 0;
  }

  int get(int index) {
    return items[index];
  }

  void set(int index, int item) {
    items[index] = item;
  }

  int last() {
    return items[size - 1];
  }

  void add(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, size * 2);
    }
    items[size++] = item;
  }

  int removeLast() {
    return items[--size];
  }

  void truncate(int newSize) {
    size = newSize;
  }

  /** Where an item is, in a sorted list that has it. */
  int indexInSorted(int item) {
    return Arrays.binarySearch(items, 0, size, item);
  }

  int[] toArray() {
    return Arrays.copyOf(items, size);
  }

  IntStream stream() {
    return Arrays.stream(items, 0, size);
  }
}

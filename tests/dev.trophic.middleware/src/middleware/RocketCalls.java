package middleware;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.rocketmq.client.ClientConfig;
import org.apache.rocketmq.client.consumer.DefaultMQPushConsumer;
import org.apache.rocketmq.client.consumer.listener.ConsumeConcurrentlyStatus;
import org.apache.rocketmq.client.consumer.listener.MessageListenerConcurrently;
import org.apache.rocketmq.client.exception.MQClientException;
import org.apache.rocketmq.client.producer.DefaultMQProducer;
import org.apache.rocketmq.client.producer.SendCallback;
import org.apache.rocketmq.client.producer.SendResult;
import org.apache.rocketmq.common.consumer.ConsumeFromWhere;
import org.apache.rocketmq.common.message.Message;
import org.apache.rocketmq.common.message.MessageQueue;

/** Sends and receives the topics "orders" and "news" through a {@link Broker}. */
public final class RocketCalls {
  private static final Map<String, DefaultMQProducer> PRODUCERS = new HashMap<>();
  private static final Queue<String> RECEIVED = new ConcurrentLinkedQueue<>();

  private static String nameServer = "";
  private static CompletableFuture<String> begun = new CompletableFuture<>();

  private RocketCalls() {}

  public static String start() throws Exception {
    nameServer = Broker.start("orders", "news");
    for (String group : List.of("shop", "press")) {
      DefaultMQProducer producer = onLoopback(new DefaultMQProducer(group), group);
      producer.start();
      PRODUCERS.put(group, producer);
    }
    return "started";
  }

  private static <C extends ClientConfig> C onLoopback(C client, String name) {
    client.setNamesrvAddr(nameServer);
    client.setClientIP(Broker.LOOPBACK);
    client.setInstanceName(name);
    return client;
  }

  /** Starts a consumer that is handed all messages of a topic. */
  public static String subscribe(String group, String topic) throws MQClientException {
    DefaultMQPushConsumer consumer = onLoopback(new DefaultMQPushConsumer(group), group);
    consumer.setConsumeFromWhere(ConsumeFromWhere.CONSUME_FROM_FIRST_OFFSET);
    consumer.subscribe(topic, "*");
    MessageListenerConcurrently listener =
        (messages, context) -> {
          messages.forEach(
              each ->
                  RECEIVED.add(group + ":" + new String(each.getBody(), StandardCharsets.UTF_8)));
          return ConsumeConcurrentlyStatus.CONSUME_SUCCESS;
        };
    consumer.registerMessageListener(listener);
    consumer.start();
    return "subscribed";
  }

  /** Each message as its consumer's group and its text. */
  public static Object received() {
    return RECEIVED;
  }

  private static Message message(String topic, String text) {
    return new Message(topic, text.getBytes(StandardCharsets.UTF_8));
  }

  /** The status, or the first cause of a failure. */
  public static String send(String group, String topic, String text, String timeout) {
    try {
      MessageQueue queue = new MessageQueue(topic, "only", 0);
      return PRODUCERS
          .get(group)
          .send(message(topic, text), queue, Long.parseLong(timeout))
          .getSendStatus()
          .name();
    } catch (Exception failure) {
      return describe(failure);
    }
  }

  public static String sendOneWay(String group, String topic, String text) throws Exception {
    PRODUCERS.get(group).sendOneway(message(topic, text));
    return "sent";
  }

  /** Sends with a callback. */
  public static String begin(String group, String topic, String text, String timeout)
      throws Exception {
    CompletableFuture<String> outcome = new CompletableFuture<>();
    begun = outcome;
    SendCallback callback =
        new SendCallback() {
          @Override
          public void onSuccess(SendResult result) {
            outcome.complete(result.getSendStatus().name());
          }

          @Override
          public void onException(Throwable failure) {
            outcome.complete(describe(failure));
          }
        };
    PRODUCERS.get(group).send(message(topic, text), callback, Long.parseLong(timeout));
    return "begun";
  }

  public static String finish() {
    return begun.join();
  }

  private static String describe(Throwable failure) {
    return failure.getCause() == null
        ? failure.getClass().getSimpleName()
        : describe(failure.getCause());
  }
}
